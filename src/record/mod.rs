//! What a record says, as plain data with spans. Nothing here knows whether it is legal.

mod builder;
mod card_list;
mod entry;
mod face;
mod flaw;
mod form;
mod keyword;
mod label;
mod language;
mod lineup;
mod other_reading;
mod parts;
mod rounds;
mod running_totals;
mod seat_changes;
mod source;
mod statement;
mod undecided;

pub(crate) use builder::Builder;
pub(crate) use card_list::{Aim, CardList, OneCard};
pub(crate) use entry::{Entry, EntryRef, Event, Header, Opener, RoundKind, Written};
pub use face::Face;
pub(crate) use face::{Label, Link, Mention};
pub(crate) use flaw::{Doubt, Expected, Fix, Flaw, FlawKind, Limit, OtherReading, Unread};
pub(crate) use form::{Form, HeaderForm, LineForm, VerbForm};
pub(crate) use keyword::Keyword;
pub(crate) use label::labelled_groups;
pub use language::Language;
pub(crate) use lineup::Lineup;
pub(crate) use parts::Parts;
pub(crate) use rounds::{OpenScore, Record, Round, Rows, Undecided, turned_up};
pub use source::Location;
pub(crate) use source::{Layout, Origin, Source, Span, is_control};
pub(crate) use statement::{
    Amount, Amounts, BantingFact, CasinoFact, Claim, Expectation, Fact, Remark, SeatChange,
    Statement, WrittenClause, WrittenPlay,
};
