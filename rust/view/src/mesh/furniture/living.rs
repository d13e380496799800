//! What people sleep, wash and sit on.

use super::{EMBER, LINEN, STEEL, Sketch, UPPER_BUNK, WATER, around};
use crate::style::{SLATE, WHITE, mix};

impl Sketch<'_, '_, '_> {
    pub(super) fn bed(&mut self) {
        self.part(mix(self.color, SLATE, 75), self.across(0.08), [0.0, 0.6], [0.04, 0.12]);
        self.bedding([0.0, 0.4]);
    }

    pub(super) fn bunk(&mut self) {
        self.bedding([0.0, 0.4]);
        self.bedding([0.25 + UPPER_BUNK, 0.4 + UPPER_BUNK]);
        self.legs(SLATE, self.across(0.06), 0.7 + UPPER_BUNK, self.along(0.06));
        for rung in [0.5, 0.8, 1.4] {
            self.part(
                STEEL,
                self.across(0.06),
                [rung, rung + 0.06],
                around(self.deep - 0.05, 0.04),
            );
        }
    }

    pub(super) fn cot(&mut self) {
        self.legs(STEEL, self.across(0.14), 0.26, self.along(0.2));
        self.bedding([0.26, 0.4]);
        let middle = (0.7 + self.deep) / 2.0;
        self.part(WHITE, around(self.wide / 2.0, 0.24), [0.4, 0.41], around(middle, 0.08));
        self.part(WHITE, around(self.wide / 2.0, 0.08), [0.4, 0.41], around(middle, 0.24));
        self.part(STEEL, [0.03, 0.08], [0.0, 1.4], [0.04, 0.09]);
        self.part(EMBER, [0.04, 0.24], [1.05, 1.32], [0.09, 0.17]);
    }

    pub(super) fn toilet(&mut self) {
        self.part(self.color, [0.27, 0.73], [0.0, 0.7], [0.04, 0.24]);
        self.part(self.color, [0.3, 0.7], [0.0, 0.36], [0.24, 0.7]);
        self.part(WATER, [0.38, 0.62], [0.36, 0.37], [0.33, 0.62]);
    }

    pub(super) fn shower(&mut self) {
        self.part(mix(self.color, WATER, 60), [0.2, 0.8], [0.0, 0.02], [0.2, 0.8]);
        self.part(self.dark, [0.46, 0.54], [0.0, 1.55], [0.02, 0.1]);
        self.part(self.color, [0.38, 0.62], [1.5, 1.58], [0.1, 0.42]);
    }

    pub(super) fn washbasin(&mut self) {
        self.part(self.dark, around(self.wide / 2.0, 0.08), [0.0, 0.55], [0.08, 0.26]);
        self.part(self.color, self.across(0.16), [0.55, 0.7], [0.03, 0.45]);
        self.part(WATER, self.across(0.27), [0.7, 0.71], [0.13, 0.37]);
        self.part(SLATE, self.across(0.22), [0.78, 1.36], [0.02, 0.06]);
        self.part(mix(WATER, WHITE, 50), self.across(0.27), [0.83, 1.31], [0.06, 0.07]);
    }

    pub(super) fn locker(&mut self) {
        self.part(self.color, self.across(0.2), [0.0, 1.35], [0.04, 0.5]);
        for vent in [0.98, 1.08, 1.18] {
            self.part(self.dark, self.across(0.3), [vent, vent + 0.04], [0.5, 0.51]);
        }
        self.part(LINEN, [0.28, 0.34], [0.55, 0.75], [0.5, 0.53]);
    }

    pub(super) fn table(&mut self) {
        // A short one has only the room between its two seats.
        let inset = if self.deep > 2.0 {
            0.92
        } else if self.deep > 1.0 {
            0.68
        } else {
            0.1
        };
        self.part(self.dark, self.across(0.25), [0.0, 0.56], around(self.deep / 2.0, 0.15));
        self.part(self.color, self.across(0.08), [0.56, 0.66], self.along(inset));
        if self.deep > 1.0 {
            for seat in [0.5, self.deep - 0.5] {
                let half = if self.deep > 2.0 { 0.22 } else { 0.14 };
                self.part(
                    mix(self.color, SLATE, 25),
                    self.across(0.15),
                    [0.0, 0.32],
                    around(seat, half),
                );
            }
        }
    }

    pub(super) fn booth(&mut self) {
        self.table();
        self.part(
            mix(WATER, WHITE, 55),
            self.across(0.08),
            [0.66, 1.1],
            around(self.deep / 2.0, 0.03),
        );
        self.part(self.dark, self.across(0.06), [1.1, 1.15], around(self.deep / 2.0, 0.05));
    }

    pub(super) fn writing_table(&mut self) {
        self.legs(self.dark, self.across(0.14), 0.56, [0.1, 0.42]);
        self.part(self.color, self.across(0.06), [0.56, 0.63], [0.04, 0.5]);
        self.part(WHITE, [0.3, 0.6], [0.63, 0.64], [0.14, 0.44]);
        self.part(SLATE, [0.7, 0.8], [0.63, 0.75], [0.14, 0.24]);
        self.stool(0.75);
    }

    pub(super) fn chair(&mut self) {
        self.legs(self.dark, self.across(0.27), 0.26, [0.25, 0.72]);
        self.part(self.color, self.across(0.22), [0.26, 0.34], [0.2, 0.77]);
        self.part(mix(self.color, SLATE, 20), self.across(0.22), [0.34, 0.85], [0.2, 0.29]);
    }

    pub(super) fn bench(&mut self) {
        for x in self.across(0.3) {
            self.part(SLATE, around(x, 0.06), [0.0, 0.26], [0.24, 0.76]);
        }
        for slat in [0.3, 0.5, 0.7] {
            self.part(self.color, self.across(0.08), [0.26, 0.33], around(slat, 0.08));
        }
    }

    pub(super) fn sofa(&mut self) {
        let back = mix(self.color, SLATE, 28);
        self.part(back, self.across(0.05), [0.0, 0.75], [0.06, 0.3]);
        for arm in self.across(0.13) {
            self.part(back, around(arm, 0.08), [0.0, 0.52], [0.3, 0.9]);
        }
        for x in self.columns() {
            let cushion = [(x + 0.02).max(0.22), (x + 0.98).min(self.wide - 0.22)];
            self.part(self.color, cushion, [0.0, 0.33], [0.3, 0.88]);
        }
    }

    fn bedding(&mut self, [low, top]: [f32; 2]) {
        self.part(LINEN, self.across(0.08), [low, top - 0.04], [0.12, 0.7]);
        self.part(WHITE, self.across(0.22), [top - 0.04, top + 0.05], [0.18, 0.52]);
        self.part(self.color, self.across(0.06), [low, top], [0.7, self.deep - 0.06]);
    }
}
