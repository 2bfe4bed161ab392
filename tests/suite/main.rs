//! The library and the command from outside, in one binary so that it links once.

#[cfg(feature = "cli")]
mod command;
mod mines_game;
mod mines_generate;
mod mines_grid;
mod mines_input;
mod mines_line;
mod mines_play;
mod oracle;
#[path = "../released/api-1.rs"]
mod released_api_1;
mod snakes_design;
mod snakes_input;
mod snakes_route;
mod snakes_stats;
mod untidy;
