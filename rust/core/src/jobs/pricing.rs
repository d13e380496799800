//! What an order costs: the change in the price of all that is planned and not built. So whatever
//! is taken back before it is built is refunded in full, and nothing else ever is.

use super::{Board, Works};
use crate::building::Plan;
use crate::catalog::Catalog;
use crate::grid::{Chunk, Grid, Layer};

const PRICED: [Layer; 5] = [Layer::Floor, Layer::Wall, Layer::Door, Layer::StairsUp, Layer::Paint];

/// Apart from furniture, which can come from elsewhere.
fn unbuilt_price(built: &Chunk, planned: &Chunk, layer: Layer, catalog: &Catalog) -> i64 {
    let price = |&(kind, tiles)| {
        let tiles: crate::Bitmap = tiles;
        i64::from(layer.price(catalog, kind))
            * i64::from((tiles - *built.of_kind(layer, kind)).count())
    };
    planned.kinds(layer).iter().map(price).sum()
}

impl Works {
    /// Below 0 it is a refund.
    pub fn cost(&self, board: &Board, built: &Grid, catalog: &Catalog, plan: &Plan) -> i64 {
        let mut cost = 0;
        for (block, layer) in
            plan.blocks().iter().flat_map(|block| PRICED.map(|layer| (block, layer)))
        {
            if !block.before.shares(layer, &block.after) {
                let price =
                    |planned| unbuilt_price(built.chunk(block.pos), planned, layer, catalog);
                cost += price(&block.after) - price(&block.before);
            }
        }
        for (kind, [added, removed]) in plan.turnover(Layer::Furniture) {
            let before = self.construction.on_order(board, kind);
            let after = before + i64::from(added) - i64::from(removed);
            cost += i64::from(catalog.furniture[kind].price) * (after.max(0) - before.max(0));
        }
        cost
    }
}
