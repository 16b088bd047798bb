//! Keys from a stream that is not a terminal.

use super::{decoder::Decoder, event::Event};
use espejos_core::screen::{Input, Playable};
use std::io::{self, BufRead};

/// Plays `keys` until they or the game end.
pub(super) fn play<P: Playable>(game: &mut P, mut keys: impl BufRead) -> io::Result<()> {
    let (mut decoder, mut count) = (Decoder::default(), 0);
    while !game.is_over() {
        let bytes = keys.fill_buf()?;
        if bytes.is_empty() {
            break;
        }
        if count >= P::MAX_PIPED_BYTES {
            let limit = P::MAX_PIPED_BYTES >> 20;
            let message = format!("the keys on stdin are over the limit of {limit} MiB");
            return Err(io::Error::other(message));
        }
        for event in bytes.iter().filter_map(|&byte| decoder.feed(byte)) {
            match event {
                // With no screen to point at, a recorded click means nothing.
                Event::Input(Input::LeftClick(_) | Input::RightClick(_) | Input::RightDrag(_)) => {}
                Event::Input(input) if !game.is_over() => game.apply(input),
                Event::Pasted(input) if P::TAKES_PASTES && !game.is_over() => game.apply(input),
                _ => {}
            }
        }
        let length = bytes.len();
        keys.consume(length);
        count += length;
        game.do_slow_work();
        game.settle();
    }
    Ok(())
}
