//! One token's figures and routes under random mixes of the rules, against a walk over all turns.

use std::collections::BTreeSet;

use boardmath::snakes::{Detail, Solution};

use super::{assert_agrees, assert_chances, moments};
use crate::helpers::oracle::snakes::PlainGame;
use crate::helpers::oracle::turns::{Moment, Walk};
use crate::helpers::strategies::check;
use crate::helpers::strategies::snakes::house_game;
use crate::snakes::stats::known::stats;

const MOST_TURNS: usize = 3000;

#[test]
fn every_figure_matches_a_walk_over_all_turns() {
    let mut ending = 0;
    let mut trapped = 0;
    check(400, house_game(12), |plain| {
        let Some(walk) = plain.walk(&[plain.rules.start], MOST_TURNS) else { return };
        let stats = stats(&plain.build().unwrap(), |options| {
            options.exact = true;
            options.distribution = true;
            options.detail = true;
        });
        let traps = BTreeSet::from_iter(walk.dead.iter().map(Moment::square));
        assert!(traps.iter().all(|trap| stats.traps.contains(trap)));
        // The walk does not list a trap that is only passed in the middle of a turn.
        for trap in stats.traps.iter().filter(|trap| !traps.contains(trap)) {
            assert!(plain.distances_from(plain.rules.start)[*trap as usize].is_some());
            assert!(plain.walk(&[*trap], MOST_TURNS).unwrap().wins.is_empty());
        }
        assert_agrees(stats.finish_probability, walk.wins.iter().sum());
        assert_chances(&stats.pmf.unwrap()[1..], &walk.wins);
        assert_eq!(
            stats.min,
            (1..).zip(&walk.wins).find(|&(_, &wins)| wins > 0.0).map(|won| won.0)
        );
        if !walk.dead.is_empty() {
            assert_eq!(stats.mean, None);
            trapped += 1;
            return;
        }
        let (mean, variance) = moments(&walk.wins);
        assert_agrees(stats.mean.unwrap(), mean);
        assert_agrees(stats.mean_exact.unwrap().to_f64(), mean);
        assert_agrees(stats.sd.unwrap().powi(2), variance);
        assert_detail(&stats.detail.unwrap(), &plain, &walk);
        ending += 1;
    });
    assert!(ending > 200 && trapped > 20, "{ending} always end, {trapped} have traps");
}

fn assert_detail(detail: &Detail, plain: &PlainGame, walk: &Walk) {
    for found in detail.squares.iter().filter(|found| found.square < plain.squares) {
        assert_agrees(found.visits.unwrap(), *walk.whole.rolls.get(&found.square).unwrap_or(&0.0));
        if let (Some(turns), Some(rest)) =
            (found.turns_left, plain.walk(&[found.square], MOST_TURNS))
        {
            assert_agrees(turns, moments(&rest.wins).0);
        }
    }
    for jump in &detail.jumps {
        // A chained jump is also used by tokens that never land on it.
        if !plain.rules.chain {
            assert_agrees(jump.uses.unwrap(), *walk.whole.landings.get(&jump.from).unwrap_or(&0.0));
        }
        let mut freed = plain.clone();
        freed.jumps.remove(&jump.from);
        let Some(without) = freed.walk(&[plain.rules.start], MOST_TURNS) else { continue };
        assert_eq!(jump.mean_without.is_some(), without.dead.is_empty());
        if let Some(found) = jump.mean_without {
            assert_agrees(found, moments(&without.wins).0);
            let change = moments(&without.wins).0 - moments(&walk.wins).0;
            assert!((jump.mean_change.unwrap() - change).abs() < 1e-10, "{jump:?} for {change}");
        }
    }
}

/// The moments that one more roll can lead to from any of `moments`, with no turn lost.
fn after_a_roll(
    plain: &PlainGame,
    moments: &BTreeSet<Moment>,
    roll: Option<u32>,
) -> BTreeSet<Moment> {
    let throws = plain.throws().into_iter().filter(|throw| roll.is_none_or(|roll| roll == throw.0));
    let mut next = BTreeSet::new();
    for throw in throws {
        for moment in moments {
            let (mut moment, _) = plain.after(moment, throw);
            moment.tokens[0].1 = false;
            next.insert(moment);
        }
    }
    next
}

#[test]
fn a_route_can_be_played_and_none_is_shorter() {
    let mut lengthened = 0;
    check(600, house_game(24), |plain| {
        let game = plain.build().unwrap();
        let first = BTreeSet::from([Moment::new(&[plain.rules.start])]);
        let reached =
            std::iter::successors(Some(first.clone()), |now| Some(after_a_roll(&plain, now, None)));
        let fewest = reached.take(75).position(|now| now.iter().any(|moment| plain.is_won(moment)));
        assert_eq!(game.fewest_rolls(), fewest.map(|rolls| rolls as u32));
        let Solution::Route(route) = game.solve() else { return assert_eq!(fewest, None) };
        assert_eq!(Some(route.len()), fewest);
        let end = route.iter().fold(first, |now, step| {
            let mut next = after_a_roll(&plain, &now, Some(step.roll));
            next.retain(|moment| moment.square() == step.to);
            next
        });
        assert!(end.iter().any(|moment| plain.is_won(moment)), "{route:?}");
        let unhindered = plain.distances_from(plain.rules.start)[plain.squares as usize];
        lengthened += u32::from(game.fewest_rolls() != unhindered);
    });
    assert!(lengthened > 10, "the third roll lengthened only {lengthened} routes");
}
