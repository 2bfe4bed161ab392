//! The library and the command from outside, in one binary so that it links once.

mod cases;
#[cfg(feature = "cli")]
mod command;
mod judge_mines;
mod judge_snakes;
mod mines_autoplay;
mod mines_budget;
mod mines_conflict_growth;
mod mines_edit;
mod mines_explain;
mod mines_fill;
mod mines_game;
mod mines_generate;
mod mines_grid;
mod mines_hint;
mod mines_input;
mod mines_large_grid;
mod mines_layout_format;
mod mines_loss;
mod mines_play_growth;
mod mines_player;
mod mines_readings;
mod mines_record;
mod mines_review;
mod mines_row;
#[cfg(feature = "image")]
mod mines_screenshot;
mod oracle;
#[path = "../released/api-1.rs"]
mod released_api_1;
mod saving;
mod snakes_board_file;
mod snakes_design;
mod snakes_detail;
mod snakes_die;
mod snakes_draw;
mod snakes_edit;
mod snakes_input;
mod snakes_limits;
mod snakes_matrix;
mod snakes_race;
mod snakes_route;
mod snakes_sheet;
mod snakes_stats;
mod snakes_stats_random;
mod strategies;
mod untidy;
mod work;
