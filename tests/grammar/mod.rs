//! The files of `grammar/` against the binary.

mod abnf;
mod matcher;
mod run;
mod schema;
mod textmate;
