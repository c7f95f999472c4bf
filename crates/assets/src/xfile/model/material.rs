//! Materials: colours for fixed-function lighting, a texture's path, and an effect with values for its parameters.

use std::borrow::Cow;
use std::ffi::{CStr, CString};

use d3d9_wgpu_sys::d3dx9::{D3DXEDT_DWORD, D3DXEDT_FLOATS, D3DXEDT_STRING, D3DXEFFECTDEFAULTTYPE};
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::{D3DCOLORVALUE, D3DMATERIAL9, invalid};

use crate::xfile::fields::{Data, Fields};
use crate::xfile::{Document, Kind, Object, ObjectIndex};

#[derive(Clone, Debug)]
pub struct Material {
    pub colors: D3DMATERIAL9,
    pub texture: Option<CString>,
    pub effect: Option<Effect>,
}

#[derive(Clone, Debug)]
pub struct Effect {
    pub file: Option<CString>,
    pub defaults: Vec<EffectDefault>,
}

/// The value of one of an effect's parameters.
#[derive(Clone, Debug)]
pub struct EffectDefault {
    pub name: CString,
    pub kind: D3DXEFFECTDEFAULTTYPE,
    /// A string has its NUL.
    pub value: Vec<u8>,
}

fn color([r, g, b]: [f32; 3], a: f32) -> D3DCOLORVALUE {
    D3DCOLORVALUE { r, g, b, a }
}

fn components(color: D3DCOLORVALUE) -> [f32; 4] {
    [color.r, color.g, color.b, color.a]
}

/// The grey that a model gets which has no materials.
impl Default for Material {
    fn default() -> Self {
        let grey = color([0.5; 3], 0.0);
        Self {
            colors: D3DMATERIAL9 { Diffuse: grey, Specular: grey, ..Default::default() },
            texture: None,
            effect: None,
        }
    }
}

impl Material {
    pub(super) fn read(document: &Document, object: &Object) -> Result<Self> {
        let mut fields = Fields::of(object);
        let colors = D3DMATERIAL9 {
            Diffuse: color(fields.take()?, fields.take()?),
            Power: fields.take()?,
            Specular: color(fields.take()?, 1.0),
            Emissive: color(fields.take()?, 1.0),
            Ambient: color([0.0; 3], 1.0),
        };
        let texture = Kind::TextureFilename.within(document, object).last();
        let texture = texture.map(|texture| Fields::of(texture).string()).transpose()?.map(CStr::to_owned);
        let effect = Kind::EffectInstance.within(document, object).last();
        let effect = effect.map(|effect| Effect::read(document, effect)).transpose()?;
        Ok(Self { colors, texture, effect })
    }

    pub(super) fn add_to(&self, document: &mut Document, list: ObjectIndex) -> Result {
        let data = Data::default()
            .value(components(self.colors.Diffuse))
            .value(self.colors.Power)
            .array(&components(self.colors.Specular)[..3])
            .array(&components(self.colors.Emissive)[..3]);
        let material = Some(Kind::Material.add(document, Some(list), b"", data));
        if let Some(texture) = &self.texture {
            Kind::TextureFilename.add(document, material, b"", Data::default().string(texture));
        }
        if let Some(Effect { file: Some(file), defaults }) = &self.effect {
            let effect = Kind::EffectInstance.add(document, material, b"", Data::default().string(file));
            for default in defaults {
                default.add_to(document, effect)?;
            }
        }
        Ok(())
    }

    /// The effect, or else one with no file, whose parameters are the material's own values.
    pub fn effect_or_stand_in(&self) -> Cow<'_, Effect> {
        if let Some(effect) = &self.effect {
            return Cow::Borrowed(effect);
        }
        let floats = |name: &CStr, values: &[f32]| EffectDefault {
            name: name.to_owned(),
            kind: D3DXEDT_FLOATS,
            value: bytemuck::cast_slice(values).to_vec(),
        };
        let mut defaults = vec![
            floats(c"Diffuse", &components(self.colors.Diffuse)),
            floats(c"Power", &[self.colors.Power]),
            floats(c"Specular", &components(self.colors.Specular)),
            floats(c"Emissive", &components(self.colors.Emissive)),
            floats(c"Ambient", &components(self.colors.Ambient)),
        ];
        if let Some(texture) = &self.texture {
            let value = texture.to_bytes_with_nul().to_vec();
            defaults.push(EffectDefault { name: c"Texture0@Name".to_owned(), kind: D3DXEDT_STRING, value });
        }
        Cow::Owned(Effect { file: None, defaults })
    }
}

impl Effect {
    fn read(document: &Document, object: &Object) -> Result<Self> {
        let file = Some(Fields::of(object).string()?.to_owned());
        let mut defaults = Vec::new();
        for child in document.children(object) {
            let kind = match Kind::of(child) {
                Some(Kind::EffectParamDWord) => D3DXEDT_DWORD,
                Some(Kind::EffectParamFloats) => D3DXEDT_FLOATS,
                Some(Kind::EffectParamString) => D3DXEDT_STRING,
                _ => continue,
            };
            let mut fields = Fields::of(child);
            let name = fields.string()?.to_owned();
            let value = match kind {
                D3DXEDT_DWORD => fields.bytes(size_of::<u32>())?,
                D3DXEDT_FLOATS => fields.counted_bytes(size_of::<f32>())?,
                _ => fields.string()?.to_bytes_with_nul(),
            };
            defaults.push(EffectDefault { name, kind, value: value.to_vec() });
        }
        Ok(Self { file, defaults })
    }
}

impl EffectDefault {
    fn add_to(&self, document: &mut Document, effect: ObjectIndex) -> Result {
        let data = Data::default().string(&self.name);
        let (words, _) = self.value.as_chunks::<4>();
        let (kind, data) = match (self.kind, words) {
            (D3DXEDT_DWORD, [word, ..]) => (Kind::EffectParamDWord, data.value(*word)),
            (D3DXEDT_FLOATS, _) => (Kind::EffectParamFloats, data.counted(words)),
            (D3DXEDT_STRING, _) => {
                let text = self.value.split(|&byte| byte == 0).next().unwrap_or_default();
                (Kind::EffectParamString, data.array(text).value(0_u8))
            }
            (kind, _) => {
                let size = self.value.len();
                return Err(invalid!("the effect default {:?} has the type {kind} and {size} bytes", self.name));
            }
        };
        kind.add(document, Some(effect), b"", data);
        Ok(())
    }
}
