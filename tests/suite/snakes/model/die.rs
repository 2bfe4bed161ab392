//! Dice as they are written.

use std::cell::RefCell;

use boardmath::snakes::{Die, Game};
use boardmath::{ErrorKind, Setting};

#[test]
fn dice_have_their_exact_chances() {
    let chances = |text: &str| {
        let die: Die = text.parse().unwrap();
        (1..=die.highest()).map(|roll| die.chance(roll)).collect::<Vec<_>>()
    };
    assert_eq!(chances("d2"), [0.5, 0.5]);
    assert_eq!(chances("2d2"), [0.0, 0.25, 0.5, 0.25]);
    assert_eq!(chances("0.1, .3, 0"), [0.25, 0.75]);
    assert!((chances("333d3").iter().sum::<f64>() - 1.0).abs() < 1e-12);
}

#[test]
fn bad_dice_are_refused() {
    for text in [
        "0", "0d6", "2d0", "-1", "1,-1", "0,0", "", "six", "1,,1", "1.5", "2d6d6", "1e3,1", "1:",
        "1,2:3",
    ] {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Input, "{text}");
    }
    for text in ["1001", "167d6", "99999999999999999999999999999999999999999d99999999999"] {
        assert_eq!(text.parse::<Die>().unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
}

#[test]
fn a_list_that_looks_like_faces_is_refused_with_the_text_for_each_reading() {
    for list in ["1,2,3,4,5,6", "3, 1, 2", "1,1,2,2,3,3", "2,4,6", "0,1,2"] {
        let faces = list.replace(' ', "");
        let weights = faces.replace(',', ":");
        let error = list.parse::<Die>().unwrap_err();
        assert_eq!((error.code(), error.setting()), ("ambiguous", Some(Setting::Die)), "{list}");
        let offered = RefCell::new(Vec::new());
        error.remedy_naming(|_, value| {
            offered.borrow_mut().push(value.unwrap().to_owned());
            String::new()
        });
        assert_eq!(offered.into_inner(), [&weights[..], &faces]);
        assert!(weights.parse::<Die>().is_ok(), "{list}");
    }
}

#[test]
fn any_other_list_is_the_weights_that_its_ratio_is() {
    for list in ["1,1,1,1,1,3", "1,1", "1,1,2", "3,1", "1,0,2", "1,2,2.5", "0.25,0.75"] {
        let die: Die = list.parse().unwrap();
        assert_eq!(die.to_string(), list);
        assert_eq!(list.replace(',', ":").parse(), Ok(die));
    }
}

#[test]
fn a_stored_list_is_weights_and_is_stored_again_as_it_was() {
    let stored = r#"{"squares":9,"jumps":[],"rules":{"die":"1,2,3"}}"#;
    for game in [stored.parse::<Game>().unwrap(), serde_json::from_str(stored).unwrap()] {
        let die = &game.rules().die;
        assert_eq!(die.chance(3), 0.5);
        assert_eq!(serde_json::to_value(&game).unwrap()["rules"]["die"], "1,2,3");
        assert_eq!(die.to_string().parse().as_ref(), Ok(die));
    }
}

#[test]
fn the_advice_on_a_die_with_a_high_face_is_short() {
    let error = "1,666".parse::<Die>().unwrap_err();
    assert_eq!(error.code(), "ambiguous");
    assert!(error.to_string().len() < 200, "{error}");
}
