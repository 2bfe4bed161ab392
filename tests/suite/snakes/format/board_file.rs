//! A game saved as a board file, and read back.

use boardmath::snakes::Game;

use crate::helpers::strategies::{self, check};

#[test]
fn the_stored_format_keeps_everything() {
    check(300, strategies::snakes::game(50, &["6", "2d6", "0.5,0,1.25"]), |plain| {
        let bare = plain.build().unwrap();
        let board = bare.board().clone().with_title("Ｑ \"1\" – \\ <b>\n# Output: 4");
        let titled = Game::new(board.with_columns(7).unwrap(), bare.rules().clone()).unwrap();
        for game in [titled, bare] {
            assert_eq!(serde_json::to_string(&game).unwrap().parse::<Game>().unwrap(), game);
            assert_eq!(serde_json::to_string_pretty(&game).unwrap().parse::<Game>().unwrap(), game);
        }
    });
}
