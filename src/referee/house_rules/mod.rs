//! Finds house rules that would make errors legal: for one line, for one record, or for many.

mod allowing_setting;
mod changes;
mod hints;
#[cfg(feature = "cli")]
mod many_records;
#[cfg(feature = "cli")]
mod misfit;
mod one_record;
#[cfg(feature = "cli")]
mod table_rules;

pub(crate) use hints::SettingHints;
#[cfg(feature = "cli")]
pub(crate) use many_records::find_table_rules;
#[cfg(feature = "cli")]
pub(crate) use misfit::fits;
pub(crate) use one_record::{HouseRule, find_house_rule};
#[cfg(test)]
pub(crate) use one_record::{house_rule_budget, search_house_rule};
#[cfg(feature = "cli")]
pub(crate) use table_rules::TableRules;
