//! The language server's start-up options.

use std::sync::Arc;

use crate::game::{GameKind, RuleItem};
use crate::record::Language;
use crate::referee::{Options, Steps};

/// What the server was started with.
#[derive(Clone)]
pub(crate) struct Setup {
    pub language: Language,
    /// If set, the editor's locale does not override `language`.
    pub is_language_fixed: bool,
    /// Rules that override each record's own.
    pub rules: Arc<[(GameKind, RuleItem)]>,
}

impl Setup {
    pub fn options(&self, steps: Steps) -> Options<'_> {
        Options {
            rules: &self.rules,
            steps,
        }
    }
}
