//! A few imagined positions whose luck is spread evenly (Latin hypercube sampling).

use alloc::vec::Vec;

use crate::game::find_deal;
use crate::{Dice, Rng, Simulate};

/// So many deals give the exact mean over one die.
pub(super) const DIE_FACES: u32 = 6;
/// Finding the seeds takes the square of their number, so a set of them is used this often.
const USES: u32 = 16;

/// Deals whose first rolls all differ, as do their second. So six of them meet each face of a die
/// once, and their mean has far less noise than that of six taken at random.
#[derive(Clone, Default)]
pub(super) struct Spread {
    seeds: Vec<u64>,
    uses_left: u32,
}

impl Spread {
    /// Replaces `deals` with up to `count` new ones. `count` is at most 32.
    pub fn deal<G: Simulate>(
        &mut self,
        (view, memory): (&G::View, &G::Memory),
        count: u32,
        rng: &mut Rng,
        deals: &mut Vec<G>,
    ) {
        if self.uses_left == 0 || self.seeds.len() != count as usize {
            self.draw_seeds(count, rng);
        }
        self.uses_left -= 1;
        deals.clear();
        let deal = |&seed: &u64| find_deal::<G>(view, memory, &mut Rng::quick(seed));
        deals.extend(self.seeds.iter().filter_map(deal));
    }

    /// Makes the next deals owe nothing to the last.
    pub fn renew(&mut self) {
        self.uses_left = 0;
    }

    fn draw_seeds(&mut self, count: u32, rng: &mut Rng) {
        self.seeds.clear();
        let mut met = [0u32; 2];
        while self.seeds.len() < count as usize {
            let seed = rng.bits();
            let mut dice = Dice::new(&mut Rng::quick(seed));
            let faces = [(); 2].map(|()| 1 << (dice.roll(count) - 1));
            if met[0] & faces[0] == 0 && met[1] & faces[1] == 0 {
                met = [met[0] | faces[0], met[1] | faces[1]];
                self.seeds.push(seed);
            }
        }
        self.uses_left = USES;
    }
}
