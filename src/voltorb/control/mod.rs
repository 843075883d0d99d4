//! One controller for each activity. Each takes commands and returns reports.

pub(super) mod assistant;
