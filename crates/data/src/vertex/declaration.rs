//! A vertex layout that has been checked, with the answers that each draw asks for worked out in advance.

use d3d9_wgpu_sys::error::{Error, Result};
use d3d9_wgpu_sys::*;

use super::{Element, ElementType, Semantic, fvf};

const STREAMS: usize = 16;
const USAGES: usize = D3DDECLUSAGE_SAMPLE as usize + 1;
const USAGE_INDICES: usize = 16;
const END: D3DVERTEXELEMENT9 =
    D3DVERTEXELEMENT9 { Stream: 0xff, Offset: 0, Type: D3DDECLTYPE_UNUSED as u8, Method: 0, Usage: 0, UsageIndex: 0 };

#[derive(Debug)]
pub struct Declaration {
    elements: Vec<Element>,
    raw: Vec<D3DVERTEXELEMENT9>,
    fvf: u32,
    /// By usage and index, the position in `elements` of the first with that semantic.
    by_semantic: [[Option<u8>; USAGE_INDICES]; USAGES],
    stream_mask: u16,
    stream_spans: [u32; STREAMS],
}

impl Declaration {
    /// Reads up to the end marker, and never more than `MAXD3DDECLLENGTH` elements and that marker.
    pub fn new(declared: impl Iterator<Item = D3DVERTEXELEMENT9>) -> Result<Self> {
        let mut raw = Vec::new();
        for element in declared.take(MAXD3DDECLLENGTH as usize + 1) {
            raw.push(element);
            if element.Stream == END.Stream {
                return Self::from_terminated(raw);
            }
        }
        Err(invalid!("pVertexElements has no D3DDECL_END() after at most {MAXD3DDECLLENGTH} elements"))
    }

    /// The last of `raw` is the end marker.
    fn from_terminated(raw: Vec<D3DVERTEXELEMENT9>) -> Result<Self> {
        let mut elements = Vec::new();
        for (index, declared) in raw[..raw.len() - 1].iter().enumerate() {
            if let Some(element) = check(index, declared)? {
                elements.push(element);
            }
        }
        let fvf = fvf::matching(&elements).unwrap_or(0);
        Ok(Self::assemble(elements, raw, fvf))
    }

    pub fn from_fvf(fvf: u32) -> Self {
        let elements = fvf::elements(fvf);
        let declare = |element: &Element| D3DVERTEXELEMENT9 {
            Stream: element.stream.into(),
            Offset: element.offset,
            Type: element.kind as u8,
            Method: D3DDECLMETHOD_DEFAULT as u8,
            Usage: element.semantic.usage,
            UsageIndex: element.semantic.index,
        };
        let raw = elements.iter().map(declare).chain([END]).collect();
        Self::assemble(elements, raw, fvf)
    }

    fn assemble(elements: Vec<Element>, raw: Vec<D3DVERTEXELEMENT9>, fvf: u32) -> Self {
        let mut stream_mask = 0;
        let mut stream_spans = [0; STREAMS];
        let mut by_semantic = [[None; USAGE_INDICES]; USAGES];
        for (position, element) in (0..).zip(&elements) {
            let Semantic { usage, index } = element.semantic;
            by_semantic[usize::from(usage)][usize::from(index)].get_or_insert(position);
            stream_mask |= 1 << element.stream;
            let span = &mut stream_spans[usize::from(element.stream)];
            *span = element.end().max(*span);
        }
        Self { elements, raw, fvf, by_semantic, stream_mask, stream_spans }
    }

    /// The elements that are read from a stream.
    #[inline]
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// The elements as they were declared, with the end marker.
    #[inline]
    pub fn raw(&self) -> &[D3DVERTEXELEMENT9] {
        &self.raw
    }

    /// What `GetFVF` reports: the code that this came from or is equal to, or else 0.
    #[inline]
    pub fn fvf(&self) -> u32 {
        self.fvf
    }

    /// The first element with this meaning.
    #[inline]
    pub fn find(&self, semantic: Semantic) -> Option<&Element> {
        let by_index = self.by_semantic.get(usize::from(semantic.usage))?;
        let position = by_index.get(usize::from(semantic.index)).copied().flatten()?;
        self.elements.get(usize::from(position))
    }

    /// Whether positions are in pixels already, and so skip the vertex stage.
    #[inline]
    pub fn is_pretransformed(&self) -> bool {
        self.find(Semantic::POSITION_T).is_some()
    }

    /// A bit for each stream that has an element.
    #[inline]
    pub fn stream_mask(&self) -> u16 {
        self.stream_mask
    }

    /// The bytes of a vertex on this stream, up to the end of its last element.
    #[inline]
    pub fn stream_span(&self, stream: usize) -> u32 {
        self.stream_spans[stream]
    }
}

/// Gives `None` for an element that the tessellator makes, which reads no stream.
fn check(index: usize, raw: &D3DVERTEXELEMENT9) -> Result<Option<Element>> {
    // Windows answers a malformed element with E_FAIL (Wine's test_unused_declaration_type).
    let refuse = |field: &str, value: u16, rule: &str| {
        Err(Error::new(E_FAIL, format_args!("pVertexElements[{index}].{field} is {value}, which {rule}")))
    };
    if usize::from(raw.Stream) >= STREAMS {
        return refuse("Stream", raw.Stream, "is past the 16 streams");
    }
    if !raw.Offset.is_multiple_of(4) {
        return refuse("Offset", raw.Offset, "is not a multiple of 4");
    }
    if u32::from(raw.Method) > D3DDECLMETHOD_LOOKUPPRESAMPLED {
        return refuse("Method", raw.Method.into(), "is not a D3DDECLMETHOD");
    }
    if usize::from(raw.Usage) >= USAGES {
        return refuse("Usage", raw.Usage.into(), "is not a D3DDECLUSAGE");
    }
    if usize::from(raw.UsageIndex) >= USAGE_INDICES {
        return refuse("UsageIndex", raw.UsageIndex.into(), "is above 15");
    }
    let is_generated = matches!(raw.Method.into(), D3DDECLMETHOD_UV | D3DDECLMETHOD_LOOKUPPRESAMPLED);
    let semantic = Semantic { usage: raw.Usage, index: raw.UsageIndex };
    match ElementType::new(raw.Type) {
        Some(kind) => Ok(Some(Element { stream: raw.Stream as u8, offset: raw.Offset, kind, semantic })),
        None if is_generated && raw.Type == END.Type => Ok(None),
        None => refuse("Type", raw.Type.into(), "is not a D3DDECLTYPE that holds data"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const POSITION: D3DVERTEXELEMENT9 = D3DVERTEXELEMENT9 { Stream: 0, Type: D3DDECLTYPE_FLOAT3 as u8, ..END };

    #[test]
    fn streams_span_their_last_element() {
        let normal = D3DVERTEXELEMENT9 { Stream: 3, Offset: 8, Usage: D3DDECLUSAGE_NORMAL as u8, ..POSITION };
        let layout = Declaration::new([POSITION, normal, END].into_iter()).unwrap();
        assert_eq!(layout.stream_mask(), 0b1001);
        assert_eq!(layout.stream_span(0), 12);
        assert_eq!(layout.stream_span(3), 20);
        assert_eq!(layout.fvf(), 0);
        assert_eq!(layout.raw().len(), 3);
    }

    #[test]
    fn a_malformed_element_gives_e_fail() {
        let malformed = [
            D3DVERTEXELEMENT9 { Stream: 16, ..POSITION },
            D3DVERTEXELEMENT9 { Offset: 2, ..POSITION },
            D3DVERTEXELEMENT9 { Type: END.Type, ..POSITION },
            D3DVERTEXELEMENT9 { Usage: 14, ..POSITION },
        ];
        for element in malformed {
            assert_eq!(Declaration::new([element, END].into_iter()).unwrap_err().code(), E_FAIL);
        }
    }

    #[test]
    fn a_list_without_an_end_is_read_no_further_than_the_limit() {
        let mut read = 0;
        assert!(Declaration::new(std::iter::repeat(POSITION).inspect(|_| read += 1)).is_err());
        assert_eq!(read, 65);
    }
}
