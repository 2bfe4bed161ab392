//! Drawings, parsed as XML.

use boardmath::snakes::{Board, DrawOptions, Game, Rules};
use boardmath::{Budget, ErrorKind};
use proptest::option;
use proptest::prelude::*;

use crate::helpers::strategies::{self, check};

const TITLE: &str = "</text><script>alert(1)</script> & \"more\"";

fn draw_options() -> impl Strategy<Value = DrawOptions> {
    let columns = option::weighted(0.85, 1..=6u32);
    (any::<bool>(), any::<bool>(), columns).prop_map(|(route, heat, columns)| {
        let mut options = DrawOptions::default();
        options.route = route;
        options.heat = heat;
        options.columns = columns;
        options.title = Some(TITLE.into());
        options
    })
}

#[test]
fn a_drawing_is_well_formed_with_every_piece_and_the_numbers_on_top() {
    let games = strategies::snakes::game(60, &["6", "0:1"]);
    check(90, (games, draw_options()), |(plain, options)| {
        let svg = plain.build().unwrap().to_svg(&options, &Budget::default()).unwrap();
        assert!(!svg.contains("NaN") && !svg.contains("inf"));
        let document = roxmltree::Document::parse(&svg).unwrap();
        let of_class = |class| {
            document.descendants().filter(move |node| node.attribute("class") == Some(class))
        };
        let numbers = of_class("number").map(|node| node.text().unwrap().parse::<u32>().unwrap());
        assert!(numbers.eq(1..=plain.squares));
        assert_eq!(of_class("snake").chain(of_class("ladder")).count(), plain.jumps.len());
        assert!(svg.rfind("class=\"snake\"") < svg.find("class=\"number\""));
        let mut texts = document.descendants().filter(|node| node.has_tag_name("text"));
        assert!(texts.any(|node| node.text() == Some(TITLE)));
    });
}

#[test]
fn a_board_too_large_to_draw_is_refused() {
    let large = Game::new(Board::new(2501, []).unwrap(), Rules::default()).unwrap();
    assert_eq!(
        large.to_svg(&DrawOptions::default(), &Budget::default()).unwrap_err().kind(),
        ErrorKind::Limit
    );
}
