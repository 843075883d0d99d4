//! The bridge crossing (다리 건너기): its [rules](domain) and its program.

pub mod domain;
