//! The printed page around a board.

use boardmath::Budget;
use boardmath::snakes::{DrawOptions, Game, Paper};

fn classic(choose: impl FnOnce(&mut DrawOptions)) -> String {
    let mut options = DrawOptions::default();
    choose(&mut options);
    "classic".parse::<Game>().unwrap().to_svg(&options, &Budget::default()).unwrap()
}

#[test]
fn a_sheet_asks_the_browser_for_its_own_paper_with_no_margin() {
    for (paper, columns, size) in [
        (Paper::A4, 10, "210mm 297mm"),
        (Paper::Letter, 10, "215.9mm 279.4mm"),
        (Paper::A4, 25, "297mm 210mm"),
    ] {
        let svg = classic(|options| {
            options.paper = paper;
            options.columns = Some(columns);
        });
        assert!(svg.contains(&format!("@page{{size:{size};margin:0}}")), "{size}");
    }
    assert!(!classic(|options| options.board_only = true).contains("@page"));
}

#[test]
fn any_title_is_whole_and_within_the_margins() {
    // Each with the most that a letter of it takes in a common font, as a share of the size.
    for (letters, widest) in [("W", 1.11), ("AB ", 0.78), ("蛇梯棋", 1.0), ("﷽", 12.0), ("&", 0.9)]
    {
        for count in [1, 12, 17, 34, 100, 300] {
            let title = letters.repeat(count);
            let svg = classic(|options| options.title = Some(title.clone()));
            let document = roxmltree::Document::parse(&svg).unwrap();
            let mut shown = String::new();
            for line in document.descendants().filter(|node| node.has_attribute("font-weight")) {
                let number = |name| line.attribute(name).map(|text| text.parse::<f64>().unwrap());
                let text = line.text().unwrap();
                let most = number("font-size").unwrap() * widest * text.chars().count() as f64;
                assert!(number("textLength").unwrap_or(most) <= 186.01, "{title}");
                shown += text;
            }
            assert_eq!(shown.replace(' ', ""), title.replace(' ', ""));
        }
    }
}
