//! HLSL's types.
//!
//! A value of any type is a flat list of components: a matrix row by row whatever its packing, an array element by
//! element, a structure field by field. An object, such as a sampler, is one component.

use std::fmt;
use std::sync::Arc;

/// The most components that a value may have.
pub const MAX_COMPONENTS: usize = 1 << 18;

/// Of two kinds that meet in an operation, the later one is the result's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scalar {
    Bool,
    Int,
    Uint,
    Half,
    Float,
    Double,
}

impl Scalar {
    pub fn is_integer(self) -> bool {
        matches!(self, Scalar::Int | Scalar::Uint)
    }

    pub fn is_float(self) -> bool {
        self >= Scalar::Half
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Scalar,
    Vector(usize),
    Matrix { rows: usize, columns: usize },
}

impl Shape {
    pub fn rows(self) -> usize {
        match self {
            Shape::Matrix { rows, .. } => rows,
            _ => 1,
        }
    }

    pub fn columns(self) -> usize {
        match self {
            Shape::Scalar => 1,
            Shape::Vector(columns) | Shape::Matrix { columns, .. } => columns,
        }
    }

    pub fn size(self) -> usize {
        self.rows() * self.columns()
    }

    /// Which component of a `from` becomes this one of its own: a scalar is repeated, and a matrix keeps its corner.
    pub(super) fn source(self, from: Shape, component: usize) -> usize {
        match (from, self) {
            _ if from.size() == 1 => 0,
            (Shape::Matrix { .. }, Shape::Matrix { columns, .. }) => {
                component / columns * from.columns() + component % columns
            }
            _ => component,
        }
    }

    /// A vector, or a scalar if `size` is 1.
    pub fn of_size(size: usize) -> Shape {
        if size == 1 { Shape::Scalar } else { Shape::Vector(size) }
    }
}

/// Whether a matrix takes a register for each row, or for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Packing {
    RowMajor,
    #[default]
    ColumnMajor,
}

/// A scalar, a vector or a matrix. Packing does not tell two types apart.
#[derive(Clone, Copy, Debug)]
pub struct Numeric {
    pub scalar: Scalar,
    pub shape: Shape,
    /// A matrix that is a variable or a field has one.
    pub packing: Option<Packing>,
}

impl Numeric {
    pub const fn new(scalar: Scalar, shape: Shape) -> Self {
        Numeric { scalar, shape, packing: None }
    }

    /// Whether each column takes a register, as it does in a matrix that is not `row_major`.
    pub fn is_by_columns(self) -> bool {
        matches!(self.shape, Shape::Matrix { .. }) && self.packing != Some(Packing::RowMajor)
    }

    pub fn registers(self) -> usize {
        if self.is_by_columns() { self.shape.columns() } else { self.shape.rows() }
    }

    /// Which of its registers holds a component, and where in that register.
    pub fn locate(self, component: usize) -> Location {
        let row = component / self.shape.columns();
        let column = component % self.shape.columns();
        if self.is_by_columns() {
            Location { register: column, component: row }
        } else {
            Location { register: row, component: column }
        }
    }
}

/// One of the four numbers of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub register: usize,
    pub component: usize,
}

impl PartialEq for Numeric {
    fn eq(&self, other: &Self) -> bool {
        self.scalar == other.scalar && self.shape == other.shape
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dimension {
    One,
    Two,
    Three,
    Cube,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Object {
    String,
    Texture(Option<Dimension>),
    /// `Texture2D<float2>`: one whose methods give fewer than four components.
    NarrowTexture {
        dimension: Dimension,
        components: usize,
    },
    Sampler(Option<Dimension>),
    VertexShader,
    PixelShader,
    StateBlock,
    /// A type of a later shader model, such as `Texture2DArray`, which may be declared but not used.
    Later(&'static str),
}

#[derive(Debug)]
pub struct Array {
    pub element: Type,
    pub count: usize,
    size: usize,
    depth: usize,
    has_objects: bool,
}

#[derive(Debug)]
pub struct Structure {
    /// Empty if it has none.
    pub name: Arc<str>,
    pub fields: Vec<Field>,
    /// Tells it from the source's other structures.
    pub(super) id: usize,
    size: usize,
    depth: usize,
    has_objects: bool,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: Arc<str>,
    pub ty: Type,
    pub semantic: Option<Arc<str>>,
    pub is_centroid: bool,
    /// Its first component in the structure.
    pub offset: usize,
}

#[derive(Clone, Debug)]
pub enum Type {
    Void,
    Numeric(Numeric),
    Object(Object),
    Array(Arc<Array>),
    Structure(Arc<Structure>),
}

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Type::Void, Type::Void) => true,
            (Type::Numeric(a), Type::Numeric(b)) => a == b,
            (Type::Object(a), Type::Object(b)) => a == b,
            (Type::Array(a), Type::Array(b)) => a.count == b.count && a.element == b.element,
            (Type::Structure(a), Type::Structure(b)) => a.id == b.id,
            _ => false,
        }
    }
}

impl Type {
    pub const fn new(scalar: Scalar, shape: Shape) -> Type {
        Type::Numeric(Numeric::new(scalar, shape))
    }

    pub const fn scalar(scalar: Scalar) -> Type {
        Type::new(scalar, Shape::Scalar)
    }

    pub fn array(element: Type, count: usize) -> Type {
        let size = element.size().saturating_mul(count);
        let depth = element.depth() + 1;
        let has_objects = element.has_objects();
        Type::Array(Arc::new(Array { element, count, size, depth, has_objects }))
    }

    pub(super) fn structure(id: usize, name: Arc<str>, fields: Vec<Field>) -> Type {
        let size = fields.last().map_or(0, |field| field.offset.saturating_add(field.ty.size()));
        let depth = fields.iter().map(|field| field.ty.depth()).max().unwrap_or(0) + 1;
        let has_objects = fields.iter().any(|field| field.ty.has_objects());
        Type::Structure(Arc::new(Structure { name, fields, id, size, depth, has_objects }))
    }

    /// How many components it has.
    pub fn size(&self) -> usize {
        match self {
            Type::Void => 0,
            Type::Numeric(numeric) => numeric.shape.size(),
            Type::Object(_) => 1,
            Type::Array(array) => array.size,
            Type::Structure(structure) => structure.size,
        }
    }

    /// How deeply arrays and structures nest in it.
    pub(super) fn depth(&self) -> usize {
        match self {
            Type::Array(array) => array.depth,
            Type::Structure(structure) => structure.depth,
            _ => 0,
        }
    }

    pub fn has_objects(&self) -> bool {
        match self {
            Type::Void | Type::Numeric(_) => false,
            Type::Object(_) => true,
            Type::Array(array) => array.has_objects,
            Type::Structure(structure) => structure.has_objects,
        }
    }

    pub fn numeric(&self) -> Option<Numeric> {
        match self {
            Type::Numeric(numeric) => Some(*numeric),
            _ => None,
        }
    }

    /// What is left without the array dimensions, and how many of that there are.
    pub fn innermost(&self) -> (&Type, usize) {
        let mut ty = self;
        let mut count = 1;
        while let Type::Array(array) = ty {
            count *= array.count;
            ty = &array.element;
        }
        (ty, count)
    }

    /// Calls `visit` with each numeric or object type in it, in the order of the components.
    pub fn for_each_leaf(&self, visit: &mut impl FnMut(&Type)) {
        match self {
            _ if self.size() == 0 => {}
            Type::Array(array) => (0..array.count).for_each(|_| array.element.for_each_leaf(visit)),
            Type::Structure(structure) => structure.fields.iter().for_each(|field| field.ty.for_each_leaf(visit)),
            _ => visit(self),
        }
    }

    /// The kind of each component.
    pub fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Vec::with_capacity(self.size());
        self.for_each_leaf(&mut |leaf| match leaf {
            Type::Numeric(numeric) => kinds.extend((0..numeric.shape.size()).map(|_| Kind::Number(numeric.scalar))),
            Type::Object(object) => kinds.push(Kind::Object(*object)),
            _ => {}
        });
        kinds
    }

    /// Where each component is, if each element and field starts a register of its own.
    pub fn locations(&self) -> Vec<Location> {
        let mut locations = Vec::with_capacity(self.size());
        let mut first = 0;
        self.for_each_leaf(&mut |leaf| {
            let numeric = leaf.numeric().unwrap_or(Numeric::new(Scalar::Int, Shape::Scalar));
            let within = (0..numeric.shape.size()).map(|component| numeric.locate(component));
            locations.extend(within.map(|location| Location { register: first + location.register, ..location }));
            first += numeric.registers();
        });
        locations
    }

    /// The same type, in which a matrix, or an array's matrices, have this packing unless they had one.
    pub(super) fn packed(&self, packing: Packing) -> Type {
        match self {
            Type::Numeric(numeric @ Numeric { shape: Shape::Matrix { .. }, packing: None, .. }) => {
                Type::Numeric(Numeric { packing: Some(packing), ..*numeric })
            }
            Type::Array(array) => Type::array(array.element.packed(packing), array.count),
            _ => self.clone(),
        }
    }
}

/// What one component holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(Scalar),
    Object(Object),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = |dimension: &Option<Dimension>| match dimension {
            None => "",
            Some(Dimension::One) => "1D",
            Some(Dimension::Two) => "2D",
            Some(Dimension::Three) => "3D",
            Some(Dimension::Cube) => "CUBE",
        };
        match self {
            Type::Void => f.write_str("void"),
            Type::Numeric(Numeric { scalar, shape, .. }) => {
                f.write_str(&format!("{scalar:?}").to_ascii_lowercase())?;
                match shape {
                    Shape::Scalar => Ok(()),
                    Shape::Vector(size) => write!(f, "{size}"),
                    Shape::Matrix { rows, columns } => write!(f, "{rows}x{columns}"),
                }
            }
            Type::Object(Object::Texture(dimension)) => write!(f, "texture{}", suffix(dimension)),
            Type::Object(Object::NarrowTexture { dimension, components }) => {
                write!(f, "texture{}<float{components}>", suffix(&Some(*dimension)))
            }
            Type::Object(Object::Sampler(dimension)) => write!(f, "sampler{}", suffix(dimension)),
            Type::Object(Object::Later(name)) => f.write_str(name),
            Type::Object(object) => f.write_str(&format!("{object:?}").to_ascii_lowercase()),
            Type::Array(_) => {
                write!(f, "{}", self.innermost().0)?;
                let mut ty = self;
                while let Type::Array(array) = ty {
                    write!(f, "[{}]", array.count)?;
                    ty = &array.element;
                }
                Ok(())
            }
            Type::Structure(structure) if structure.name.is_empty() => f.write_str("struct"),
            Type::Structure(structure) => f.write_str(&structure.name),
        }
    }
}
