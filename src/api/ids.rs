//! Interface identifiers, and the kinds of object that have each.
//!
//! An object has one vtable, which serves every interface that it has, so `QueryInterface` only has to say yes or no. The
//! numbers are repeated here because bindgen cannot take them from the header.

use crate::object::Kind::{self, *};
use crate::sys::GUID;

const UNKNOWN: u128 = 0xc000_0000_0000_0046;

const INTERFACES: &[(u128, &[Kind])] = &[
    (0x81bdcbca_64d4_426d_ae8d_ad0147f4275c, &[Direct3D]),
    (0xd0223b96_bf7a_43fd_92bd_a43b0d82b9eb, &[Device]),
    (0x794950f2_adfc_458a_905e_10a10b0b503b, &[SwapChain]),
    (0xb07c4fe5_310d_4ba8_a23c_4f0f206f218b, &[StateBlock]),
    (0xd9771460_a695_4f26_bbd3_27b840b541cc, &[Query]),
    (0xdd13c59c_36fa_4098_a8fb_c7ed39dc8546, &[VertexDeclaration]),
    (0xefc5557e_6265_4613_8a94_43857889eb36, &[VertexShader]),
    (0x6d3bdbdc_5b02_4415_b852_ce5e8bccb289, &[PixelShader]),
    (0xb64bb1b5_fd70_4df6_bf91_19d0a12455e3, &[VertexBuffer]),
    (0x7c9dd65e_d3f7_4529_acee_785830acde35, &[IndexBuffer]),
    (0x85c31227_3de5_4f00_9b3a_f11ac38c18b5, &[Texture]),
    (0xfff32f81_d953_473a_9223_93d652aba93f, &[CubeTexture]),
    (0x2518526c_e789_4111_a7b9_47ef328d13e6, &[VolumeTexture]),
    (0x0cfbaf3a_9ff6_429a_99b3_a2796af8b89b, &[Surface]),
    (0x24f416e6_1f67_4aa7_b88e_d33f6f3128a1, &[Volume]),
    (0x580ca87e_1d3c_4d54_991d_b7d3e3c298ce, &[Texture, CubeTexture, VolumeTexture]),
    (
        0x05eec05d_8f7d_4362_b999_d1baf357c704,
        &[Texture, CubeTexture, VolumeTexture, VertexBuffer, IndexBuffer, Surface],
    ),
];

const EXTENDED_INTERFACES: &[(u128, &[Kind])] = &[
    (0x02177241_69fc_400c_8ff1_93a44df6861d, &[Direct3D]),
    (0xb18b10ce_2649_405a_870f_95f777d4313a, &[Device]),
    (0x91886caf_1c3d_4d2e_a0ab_3e4c7d8d3303, &[SwapChain]),
];

/// A GUID as one number, with its digits in the order in which they are written.
pub fn guid_number(id: &GUID) -> u128 {
    let head = u64::from(id.Data1) << 32 | u64::from(id.Data2) << 16 | u64::from(id.Data3);
    u128::from(head) << 64 | u128::from(u64::from_be_bytes(id.Data4))
}

/// Whether `QueryInterface` finds the interface `id` on an object of this kind.
pub fn has_interface(kind: Kind, id: u128, is_extended: bool) -> bool {
    let is_in = |table: &[(u128, &[Kind])]| table.iter().any(|(known, kinds)| *known == id && kinds.contains(&kind));
    id == UNKNOWN || is_in(INTERFACES) || is_extended && is_in(EXTENDED_INTERFACES)
}
