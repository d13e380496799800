//! What is there to be looked at.

use super::{BRIGHTS, EMBER, LINEN, SLAB, Sketch, TIMBER, WATER, around};
use crate::mesh::{LEVEL_HEIGHT, Part};
use crate::style::{SLATE, WHITE, mix};

impl Sketch<'_, '_, '_> {
    pub(super) fn panel(&mut self) {
        self.part(self.dark, self.across(0.08), [0.85, 1.55], [0.0, 0.08]);
        self.part(self.color, self.across(0.14), [0.91, 1.49], [0.08, 0.1]);
    }

    pub(super) fn lamp(&mut self) {
        self.part(SLATE, [0.38, 0.62], [0.0, 0.05], [0.14, 0.38]);
        self.part(SLATE, [0.475, 0.525], [0.05, 1.2], [0.235, 0.285]);
        self.pen.pen.part = Part::Window;
        self.part(self.color, [0.3, 0.7], [1.2, 1.42], [0.06, 0.46]);
        self.part(mix(self.color, WHITE, 55), [0.38, 0.62], [1.42, 1.52], [0.14, 0.38]);
    }

    pub(super) fn window(&mut self) {
        // The daylight that falls in.
        self.part(mix(self.color, WHITE, 70), self.across(0.2), [0.0, 0.01], [0.12, 0.6]);
        // The rest lies in the wall, and so is pressed down with it. From above it shows as on a plan.
        self.pen.pen.part = Part::Standing;
        let (middle, top) = (self.wide / 2.0, LEVEL_HEIGHT - SLAB);
        self.part(WHITE, self.across(0.06), [0.75, top + 0.02], [-1.02, 0.02]);
        self.part(self.color, self.across(0.14), [0.95, top - 0.25], [-1.03, 0.03]);
        self.part(self.color, self.across(0.14), [top, top + 0.05], [-0.88, -0.12]);
        self.part(WHITE, around(middle, 0.025), [0.75, top + 0.08], [-1.04, 0.04]);
        self.part(WHITE, self.across(0.02), [0.65, 0.8], [-1.1, 0.1]);
    }

    pub(super) fn plant(&mut self) {
        self.part(mix(EMBER, TIMBER, 40), [0.33, 0.67], [0.0, 0.34], [0.33, 0.67]);
        self.part(mix(self.color, SLATE, 25), [0.14, 0.86], [0.42, 0.58], [0.38, 0.62]);
        self.part(self.color, [0.38, 0.62], [0.5, 0.7], [0.14, 0.86]);
        self.part(mix(self.color, WHITE, 15), [0.36, 0.64], [0.34, 1.0], [0.36, 0.64]);
    }

    pub(super) fn picture(&mut self) {
        // Low, since walls are mostly seen cut down.
        self.part(self.color, self.across(0.08), [0.4, 1.1], [0.0, 0.1]);
        self.part(WATER, self.across(0.16), [0.7, 1.02], [0.1, 0.11]);
        self.part(BRIGHTS[1], self.across(0.16), [0.48, 0.7], [0.1, 0.11]);
        self.part(EMBER, [0.26, 0.42], [0.78, 0.94], [0.11, 0.12]);
    }

    pub(super) fn rug(&mut self) {
        let third = self.wide.min(self.deep) / 3.0;
        for (layer, (color, margin)) in
            [(self.color, 0.1), (LINEN, 0.22), (self.color, 0.28), (BRIGHTS[0], third + 0.1)]
                .into_iter()
                .enumerate()
        {
            self.part(
                color,
                self.across(margin),
                [0.0, 0.01 * (layer + 1) as f32],
                self.along(margin),
            );
        }
    }
}
