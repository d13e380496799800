//! What people pass the time with. A piece of one tile leaves its front for whoever uses it.

use super::{BRIGHTS, EMBER, LINEN, STEEL, Sketch, TIMBER, WATER, around};
use crate::mesh::Part;
use crate::style::{SLATE, WHITE, mix};

impl Sketch<'_, '_, '_> {
    pub(super) fn bookshelf(&mut self) {
        self.part(self.color, self.across(0.05), [0.0, 1.0], [0.03, 0.34]);
        let mut spines = BRIGHTS.into_iter().cycle();
        for (height, depth) in [
            ([0.12, 0.48], [0.34, 0.38]),
            ([0.58, 0.92], [0.34, 0.38]),
            ([1.0, 1.26], [0.08, 0.32]),
        ] {
            for x in self.columns().flat_map(|x| [x + 0.26, x + 0.5, x + 0.74]) {
                self.part(spines.next().unwrap_or(LINEN), around(x, 0.11), height, depth);
            }
        }
    }

    pub(super) fn television(&mut self) {
        self.part(TIMBER, self.across(0.14), [0.0, 0.4], [0.08, 0.55]);
        self.part(self.color, self.across(0.03), [0.45, 1.15], [0.2, 0.4]);
        self.pen.pen.part = Part::Window;
        self.part(mix(WATER, BRIGHTS[3], 45), self.across(0.1), [0.52, 1.08], [0.4, 0.42]);
        self.pen.pen.part = Part::Furniture;
        self.stool(self.deep - 0.45);
    }

    pub(super) fn radio(&mut self) {
        self.part(TIMBER, [0.32, 0.68], [0.0, 0.45], [0.08, 0.38]);
        self.part(self.color, [0.18, 0.82], [0.45, 0.8], [0.08, 0.36]);
        for speaker in [0.33, 0.67] {
            self.part(LINEN, around(speaker, 0.1), [0.52, 0.73], [0.36, 0.38]);
        }
        self.part(SLATE, [0.72, 0.76], [0.8, 1.3], [0.14, 0.18]);
    }

    pub(super) fn pool_table(&mut self) {
        let (end, middle) = (if self.deep > 2.0 { 0.85 } else { 0.1 }, self.deep / 2.0);
        self.legs(TIMBER, self.across(0.35), 0.45, self.along(end + 0.2));
        self.part(TIMBER, self.across(0.2), [0.45, 0.66], self.along(end));
        self.part(self.color, self.across(0.33), [0.66, 0.67], self.along(end + 0.13));
        let places = [(0.1, 0.28), (-0.12, -0.2), (0.13, -0.24), (0.0, -0.05)];
        for ((east, south), ball) in places.into_iter().zip([WHITE, EMBER, BRIGHTS[0], SLATE]) {
            let z = middle + south * (self.deep - 2.0 * end);
            self.part(ball, around(self.wide * (0.5 + east), 0.06), [0.67, 0.78], around(z, 0.06));
        }
    }

    pub(super) fn games_table(&mut self) {
        let (x, z) = (self.wide / 2.0, self.deep / 2.0);
        self.part(self.dark, around(x, 0.1), [0.0, 0.56], around(z, 0.1));
        self.part(self.color, around(x, 0.4), [0.56, 0.63], around(z, 0.36));
        self.part(LINEN, around(x, 0.3), [0.63, 0.64], around(z, 0.3));
        for (east, south) in [(-0.2, -0.2), (0.2, -0.2), (0.0, 0.0), (-0.2, 0.2), (0.2, 0.2)] {
            self.part(SLATE, around(x + east, 0.1), [0.64, 0.65], around(z + south, 0.1));
        }
        self.along(0.42).into_iter().for_each(|z| self.stool(z));
    }

    pub(super) fn phone(&mut self) {
        self.part(SLATE, [0.44, 0.56], [0.0, 0.6], [0.03, 0.13]);
        self.part(self.color, [0.2, 0.8], [0.6, 1.35], [0.03, 0.16]);
        self.part(self.color, [0.16, 0.84], [1.35, 1.43], [0.03, 0.4]);
        self.part(SLATE, [0.28, 0.4], [0.76, 1.2], [0.16, 0.26]);
        self.part(STEEL, [0.48, 0.72], [0.82, 1.14], [0.16, 0.19]);
    }

    pub(super) fn weights(&mut self) {
        let middle = self.wide / 2.0;
        self.part(SLATE, around(middle, 0.08), [0.0, 0.3], self.along(0.35));
        self.part(self.color, around(middle, 0.22), [0.3, 0.4], self.along(0.18));
        self.part(STEEL, self.across(0.02), [0.92, 0.98], [0.62, 0.68]);
        for side in self.across(0.11) {
            self.part(STEEL, around(side, 0.03), [0.0, 0.72], [0.62, 0.68]);
            self.part(SLATE, around(side, 0.06), [0.72, 1.18], [0.42, 0.88]);
        }
    }

    pub(super) fn hoop(&mut self) {
        let middle = self.wide / 2.0;
        self.part(WHITE, self.across(0.1), [0.0, 0.01], self.along(0.1));
        self.part(self.color, self.across(0.18), [0.0, 0.02], self.along(0.18));
        self.part(
            mix(self.color, EMBER, 70),
            around(middle, self.wide / 6.0),
            [0.0, 0.03],
            [0.18, self.deep * 0.6],
        );
        self.part(SLATE, around(middle, 0.06), [0.0, 1.9], [0.12, 0.24]);
        self.part(WHITE, around(middle, 0.48), [1.65, 2.3], [0.24, 0.3]);
        self.part(EMBER, around(middle, 0.18), [1.76, 1.82], [0.3, 0.66]);
        self.part(LINEN, around(middle, 0.12), [1.54, 1.76], [0.36, 0.6]);
    }

    pub(super) fn punch_bag(&mut self) {
        self.part(BRIGHTS[3], self.across(0.06), [0.0, 0.03], self.along(0.06));
        self.part(SLATE, [0.1, 0.17], [0.0, 1.6], [0.22, 0.3]);
        self.part(SLATE, [0.1, 0.54], [1.54, 1.6], [0.22, 0.3]);
        self.part(STEEL, [0.48, 0.52], [1.3, 1.54], [0.24, 0.28]);
        self.part(self.color, [0.33, 0.67], [0.45, 1.3], [0.09, 0.43]);
    }
}
