/// A player's place in the order of play, from 0.
pub(crate) type Seat = usize;

/// The most players that either game seats.
pub(crate) const MAX_SEATS: usize = 5;

/// The order of play: the first seat from `from` on, round the table, that still holds a card.
#[inline(always)]
pub(crate) fn first_holder(
    seats: usize,
    from: Seat,
    holds_a_card: impl Fn(Seat) -> bool,
) -> Option<Seat> {
    let holds = |&seat: &Seat| holds_a_card(seat);
    // Nearly always it is the next in line.
    let next = if from < seats { from } else { 0 };
    if holds(&next) {
        return Some(next);
    }
    (from..seats).chain(0..from).find(holds)
}
