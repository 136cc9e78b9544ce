//! Every test that goes through the binary or the public API. They are one program, since each
//! costs a link.

mod archive;
mod cli;
mod common;
mod docs;
mod grammar;
mod kept;
mod layout;
mod library;
mod lsp;
mod properties;
mod reports;
