//! Gathers a mesh's vertices from the objects that each hold a part of them.
//!
//! Positions, normals, one colour and one pair of texture coordinates have templates of their own. Anything else is
//! raw words in a `DeclData`, which lists its elements, or in an `FVFData`, which has an FVF code.

use d3d9_wgpu_data::vertex::{ElementType, Semantic};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::*;

use super::mesh::Split;
use crate::mesh::{Geometry, Layout};
use crate::xfile::fields::Fields;
use crate::xfile::limits::{self, MAX_MODEL_BYTES};
use crate::xfile::{Document, Kind, Object};

/// The elements that have templates of their own.
pub const POSITION: (Semantic, ElementType) = (Semantic::POSITION, ElementType::Float3);
pub const NORMAL: (Semantic, ElementType) = (Semantic::NORMAL, ElementType::Float3);
pub const COLOR: (Semantic, ElementType) = (Semantic::DIFFUSE, ElementType::Color);
pub const TEXCOORD: (Semantic, ElementType) = (Semantic::texcoord(0), ElementType::Float2);

/// Of a vertex that `MeshVertexColors` leaves out.
const UNSTATED_COLOR: u32 = 0x00ff_ffff;

/// The usages of an FVF's vertex, in its order.
const FVF_ORDER: [D3DDECLUSAGE; 7] = [
    D3DDECLUSAGE_POSITION,
    D3DDECLUSAGE_BLENDWEIGHT,
    D3DDECLUSAGE_BLENDINDICES,
    D3DDECLUSAGE_NORMAL,
    D3DDECLUSAGE_PSIZE,
    D3DDECLUSAGE_COLOR,
    D3DDECLUSAGE_TEXCOORD,
];

/// A key that sorts elements as an FVF has them, with all others last.
pub fn fvf_rank(semantic: Semantic) -> impl Ord {
    match FVF_ORDER.iter().position(|&usage| usage == D3DDECLUSAGE::from(semantic.usage)) {
        Some(rank) => (rank, semantic.index),
        None => (FVF_ORDER.len(), 0),
    }
}

/// One element of every vertex.
struct Column<'a> {
    semantic: Semantic,
    kind: ElementType,
    /// From the first value on.
    values: &'a [u8],
    stride: usize,
    /// Whether there are values for the copies too, and not only for the file's vertices.
    is_split: bool,
}

impl<'a> Column<'a> {
    fn packed((semantic, kind): (Semantic, ElementType), values: &'a [u8]) -> Self {
        Self { semantic, kind, values, stride: kind.size() as usize, is_split: false }
    }
}

/// A geometry that has its vertices, and no faces yet.
pub fn read(document: &Document, mesh: &Object, positions: &[u8], split: &Split) -> Result<Geometry> {
    let part = |kind: Kind| kind.within(document, mesh).last();
    let count = split.source_count;
    let colors = part(Kind::MeshVertexColors).map(|object| read_colors(object, count)).transpose()?;

    let mut columns = vec![Column::packed(POSITION, positions)];
    if !split.normals.is_empty() {
        columns.push(Column { is_split: true, ..Column::packed(NORMAL, bytemuck::cast_slice(&split.normals)) });
    }
    if let Some(colors) = &colors {
        columns.push(Column::packed(COLOR, bytemuck::cast_slice(colors)));
    }
    let texcoords = part(Kind::MeshTextureCoords);
    if let Some(object) = texcoords {
        let values = Fields::of(object).counted_bytes(size_of::<[f32; 2]>())?;
        let found = values.len() / size_of::<[f32; 2]>();
        if found != count {
            return Err(object.refusal(format_args!("has {found} pairs for the {count} vertices of its mesh")));
        }
        columns.push(Column::packed(TEXCOORD, values));
    }
    if let Some(object) = part(Kind::FVFData) {
        let mut fields = Fields::of(object);
        let elements = fvf_elements(object, fields.take()?, texcoords.is_some().into())?;
        add_words(&mut columns, &elements, object, fields, count)?;
        columns.sort_by_key(|column| fvf_rank(column.semantic));
    }
    if let Some(object) = part(Kind::DeclData) {
        let mut fields = Fields::of(object);
        let elements = declared_elements(object, &mut fields)?;
        add_words(&mut columns, &elements, object, fields, count)?;
    }
    interleave(mesh, &columns, split)
}

fn read_colors(object: &Object, vertex_count: usize) -> Result<Vec<u32>> {
    let mut colors = limits::filled(UNSTATED_COLOR, vertex_count)?;
    let mut fields = Fields::of(object);
    for _ in 0..fields.take::<u32>()? {
        let vertex: u32 = fields.take()?;
        let [red, green, blue, alpha] = fields.take::<[f32; 4]>()?.map(|value| (value * 255.0 + 0.5) as u8);
        let color = colors.get_mut(vertex as usize);
        let color = color.ok_or_else(|| object.refusal(format_args!("names vertex {vertex}, of {vertex_count}")))?;
        *color = u32::from_be_bytes([alpha, red, green, blue]);
    }
    Ok(colors)
}

/// The elements of an `FVFData`. It never holds the position, and its texture coordinates count from `first_set`.
fn fvf_elements(object: &Object, code: u32, first_set: u8) -> Result<Vec<(Semantic, ElementType)>> {
    let layout =
        Layout::from_fvf(code).map_err(|refusal| object.refusal(format_args!("is bad: {}", refusal.reason())))?;
    let mut elements = Vec::new();
    for element in layout.elements() {
        match element.semantic.usage.into() {
            D3DDECLUSAGE_POSITION | D3DDECLUSAGE_POSITIONT => {}
            D3DDECLUSAGE_TEXCOORD => {
                elements.push((Semantic::texcoord(element.semantic.index + first_set), element.kind));
            }
            _ => elements.push((element.semantic, element.kind)),
        }
    }
    Ok(elements)
}

fn declared_elements(object: &Object, fields: &mut Fields) -> Result<Vec<(Semantic, ElementType)>> {
    let count = fields.take()?;
    if count > MAXD3DDECLLENGTH {
        return Err(object.refusal(format_args!("has {count} elements, and a vertex can have {MAXD3DDECLLENGTH}")));
    }
    let mut elements = Vec::new();
    for [kind, _method, usage, index] in fields.values::<[u32; 4]>(count)? {
        if kind == D3DDECLTYPE_UNUSED {
            continue;
        }
        let (Some(known_kind), 0..=D3DDECLUSAGE_SAMPLE, 0..=MAXD3DDECLUSAGEINDEX) =
            (u8::try_from(kind).ok().and_then(ElementType::new), usage, index)
        else {
            return Err(object.refusal(format_args!("has an element of type {kind}, usage {usage} and index {index}")));
        };
        elements.push((Semantic::new(usage, index as u8), known_kind));
    }
    Ok(elements)
}

/// Adds a column for each element in the words that `fields` has left. One replaces an earlier one of its usage.
fn add_words<'a>(
    columns: &mut Vec<Column<'a>>,
    elements: &[(Semantic, ElementType)],
    object: &Object,
    mut fields: Fields<'a>,
    vertex_count: usize,
) -> Result {
    let mut values = fields.counted_bytes(size_of::<u32>())?;
    let stride: usize = elements.iter().map(|(_, kind)| kind.size() as usize).sum();
    if values.len() < stride.saturating_mul(vertex_count) {
        return Err(object.refusal(format_args!("has too few words for {vertex_count} vertices of {stride} bytes")));
    }
    for &(semantic, kind) in elements {
        let column = Column { semantic, kind, values, stride, is_split: false };
        match columns.iter_mut().find(|earlier| earlier.semantic == semantic) {
            Some(earlier) => *earlier = column,
            None => columns.push(column),
        }
        values = &values[kind.size() as usize..];
    }
    Ok(())
}

fn interleave(mesh: &Object, columns: &[Column], split: &Split) -> Result<Geometry> {
    let layout = Layout::packed(columns.iter().map(|column| (column.semantic, column.kind)));
    let layout = layout.map_err(|refusal| mesh.refusal(format_args!("is bad: {}", refusal.reason())))?;
    let size = layout.stride().saturating_mul(split.sources.len());
    if size > MAX_MODEL_BYTES {
        return Err(mesh.refusal("has more vertices than fit the limit of 512 MiB"));
    }

    let mut vertices = Vec::new();
    limits::reserve(&mut vertices, size)?;
    for (vertex, &source) in split.sources.iter().enumerate() {
        for column in columns {
            let row = if column.is_split { vertex } else { source as usize };
            vertices.extend_from_slice(&column.values[row * column.stride..][..column.kind.size() as usize]);
        }
    }
    Ok(Geometry { layout, vertices, ..Geometry::default() })
}
