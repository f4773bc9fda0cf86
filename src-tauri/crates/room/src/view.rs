//! The room as the host sees it. It holds no token.

use fast_qr::convert::svg::SvgBuilder;
use fast_qr::{ECL, QRBuilder};
use rules::GuestId;
use serde::Serialize;
use ts_rs::TS;

use crate::RoomAddress;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RoomView {
    /// What the QR code says: the address, with the code in it.
    pub url: String,
    /// For typing: `192.168.1.20:4747`.
    pub address: String,
    pub code: String,
    /// A whole SVG document, with its white margin.
    pub qr: String,
    /// The likeliest first.
    pub other_addresses: Vec<RoomAddress>,
    pub locked: bool,
    pub names_given: bool,
    pub capacity: usize,
    /// In order of arrival.
    pub guests: Vec<GuestView>,
    pub expelled: Vec<ExpelledView>,
    pub claims: Vec<ClaimView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GuestView {
    pub id: GuestId,
    pub name: String,
    pub connected: bool,
}

/// Someone whom the host removed, and may readmit.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ExpelledView {
    pub id: GuestId,
    pub name: String,
    /// Their device cannot join again under another name.
    pub barred: bool,
}

/// An absent guest whose seat another device is asking for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClaimView {
    pub id: GuestId,
    pub name: String,
}

/// The last code drawn, since the view is read at every arrival and its URL seldom changes.
#[derive(Default)]
pub(crate) struct Qr {
    url: String,
    svg: String,
}

impl Qr {
    pub fn svg(&mut self, url: &str) -> String {
        if self.url != url {
            // Few, large modules read best from the back of a classroom.
            let code = QRBuilder::new(url).ecl(ECL::M).build();
            // Only a text of kilobytes is refused.
            self.svg = code.map_or_else(|_| String::new(), |it| SvgBuilder::default().to_str(&it));
            url.clone_into(&mut self.url);
        }
        self.svg.clone()
    }
}
