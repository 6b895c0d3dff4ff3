//! The runtime keeps a clock in software, to know where the beam is. If it ever ran fast, a sprite
//! could be drawn in the beam's way.

use zxkit_emulator::Timing;

use crate::support::{Game, MODELS, hold};

#[test]
fn the_clock_is_never_ahead_of_the_beam_when_it_is_read() {
    for (name, model) in zxkit_game::examples::names().zip(MODELS.into_iter().cycle()) {
        let game = Game::example(name);
        let symbol = |name| game.build.assembly().symbol(name).unwrap();
        let [clock, at_interrupt, unit] = ["clock", "clock_at_interrupt", "CLOCK_UNIT"].map(symbol);
        let mut session = game.start(model);
        hold(&mut session, ["Space", "P"]);
        let spectrum = &mut session.spectrum;
        spectrum.set_breakpoint(symbol("wait_for_beam"), true);
        let (end, mut readings) = (spectrum.frame() + 600, 0);
        while spectrum.frame() < end {
            let since_interrupt = |time| time % u64::from(Timing::of(model).frame);
            // For a moment after it, the interrupt has not yet been taken.
            if spectrum.run().unwrap() == Some(symbol("wait_for_beam"))
                && since_interrupt(spectrum.time()) > 32
            {
                let units = spectrum.peek(clock).wrapping_sub(spectrum.peek(at_interrupt));
                assert!(
                    u64::from(units) * u64::from(unit) <= since_interrupt(spectrum.time()),
                    "{name}"
                );
                readings += 1;
            }
        }
        assert!(readings > 100, "{name}");
    }
}
