//! What stands in kitchens, workshops, stores and offices.

use super::{BRIGHTS, EMBER, STEEL, Sketch, TIMBER, WATER, around};
use crate::style::{SLATE, WHITE, mix};

impl Sketch<'_, '_, '_> {
    pub(super) fn counter(&mut self) {
        self.part(self.color, self.across(0.08), [0.0, 0.75], self.along(0.15));
        for (x, dish) in self.columns().zip(BRIGHTS.into_iter().cycle()) {
            self.part(dish, [x + 0.2, x + 0.8], [0.75, 0.8], self.along(0.28));
        }
    }

    pub(super) fn cooker(&mut self) {
        self.part(self.color, self.across(0.08), [0.0, 0.75], self.back_row());
        for x in self.columns() {
            self.part(EMBER, [x + 0.18, x + 0.44], [0.75, 0.77], [0.5, 0.78]);
            self.part(SLATE, [x + 0.52, x + 0.84], [0.75, 0.95], [0.22, 0.56]);
        }
    }

    pub(super) fn fridge(&mut self) {
        let front = self.back_row()[1] - 0.14;
        self.part(self.color, self.across(0.1), [0.0, 1.45], [0.06, front]);
        self.part(self.dark, self.across(0.1), [0.92, 0.96], [front, front + 0.01]);
        for handle in [[0.5, 0.82], [1.05, 1.3]] {
            self.part(SLATE, [0.2, 0.26], handle, [front, front + 0.05]);
        }
        self.part(WATER, around(self.wide / 2.0, 0.18), [1.45, 1.46], around(front / 2.0, 0.18));
    }

    pub(super) fn sink(&mut self) {
        let ([back, front], middle) = (self.back_row(), self.wide / 2.0);
        self.part(self.color, self.across(0.06), [0.0, 0.72], [back, front]);
        self.part(mix(WATER, SLATE, 20), self.across(0.2), [0.72, 0.73], [0.28, front - 0.12]);
        self.part(SLATE, around(middle, 0.04), [0.72, 1.05], [0.12, 0.2]);
        self.part(SLATE, around(middle, 0.04), [0.99, 1.05], [0.2, 0.46]);
    }

    pub(super) fn bin(&mut self) {
        self.part(self.color, [0.29, 0.71], [0.0, 0.55], [0.12, 0.54]);
        self.part(self.dark, [0.25, 0.75], [0.55, 0.62], [0.08, 0.58]);
        self.part(STEEL, [0.4, 0.6], [0.62, 0.67], [0.29, 0.37]);
    }

    pub(super) fn workbench(&mut self) {
        let [back, front] = self.back_row();
        self.part(self.dark, self.across(0.16), [0.0, 0.6], [0.15, front - 0.1]);
        self.part(self.color, self.across(0.08), [0.6, 0.72], [back, front]);
        for (x, tool) in self.columns().zip([SLATE, EMBER].into_iter().cycle()) {
            self.part(tool, [x + 0.3, x + 0.7], [0.72, 0.86], [0.3, 0.55]);
        }
    }

    pub(super) fn shelf(&mut self) {
        self.legs(self.dark, self.across(0.1), 1.1, [0.1, 0.7]);
        for board in [0.1, 0.85] {
            self.part(self.color, self.across(0.06), [board, board + 0.05], [0.06, 0.74]);
            for x in self.columns() {
                let carton = mix(TIMBER, BRIGHTS[0], 60);
                self.part(carton, [x + 0.16, x + 0.52], [board + 0.05, board + 0.4], [0.18, 0.62]);
                self.part(
                    mix(carton, WHITE, 35),
                    [x + 0.58, x + 0.86],
                    [board + 0.05, board + 0.28],
                    [0.24, 0.6],
                );
            }
        }
    }

    pub(super) fn desk(&mut self) {
        let ([back, front], middle) = (self.back_row(), self.wide / 2.0);
        for side in self.across(0.22) {
            self.part(self.dark, around(side, 0.12), [0.0, 0.58], [0.14, front - 0.08]);
        }
        self.part(self.color, self.across(0.06), [0.58, 0.66], [back, front]);
        self.part(SLATE, around(middle, 0.28), [0.66, 1.06], [0.42, 0.5]);
        self.part(WATER, around(middle, 0.23), [0.74, 1.01], [0.41, 0.51]);
        self.part(WHITE, [0.16, 0.42], [0.66, 0.68], [0.5, 0.84]);
    }

    pub(super) fn cabinet(&mut self) {
        self.part(self.color, self.across(0.18), [0.0, 1.0], [0.04, 0.55]);
        for drawer in [0.08, 0.39, 0.7] {
            self.part(
                mix(self.color, WHITE, 30),
                self.across(0.24),
                [drawer, drawer + 0.25],
                [0.55, 0.58],
            );
            self.part(SLATE, self.across(0.4), [drawer + 0.12, drawer + 0.17], [0.58, 0.61]);
        }
        self.part(BRIGHTS[0], self.across(0.3), [1.0, 1.05], [0.14, 0.46]);
    }
}
