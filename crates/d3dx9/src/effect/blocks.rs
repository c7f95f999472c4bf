//! Parameter blocks: changes to parameters that are recorded instead of made, to be made later and often.

use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;

use d3d9_wgpu_sys::d3dx9::D3DXHANDLE;
use d3d9_wgpu_sys::error::Result;
use d3d9_wgpu_sys::invalid;
use rustc_hash::FxHashMap;

use super::handle::Tag;
use super::storage::{Held, Storage};

#[derive(Clone)]
enum Change {
    Numbers { storage: Rc<Storage>, start: usize, numbers: Box<[u32]> },
    Object { storage: Rc<Storage>, index: usize, object: Held },
}

/// Every change to a parameter goes through this, which makes it or records it.
#[derive(Default)]
pub struct Recorder {
    is_recording: Cell<bool>,
    changes: RefCell<Vec<Change>>,
    /// By the address of each, which is its handle.
    blocks: RefCell<FxHashMap<usize, Rc<Block>>>,
}

#[repr(C)]
struct Block {
    tag: Tag,
    changes: RefCell<Rc<[Change]>>,
}

impl Recorder {
    #[inline]
    pub fn is_recording(&self) -> bool {
        self.is_recording.get()
    }

    /// `number` is given each position in `range`, counted from its start.
    #[inline(always)]
    pub fn set_numbers(&self, storage: &Rc<Storage>, range: Range<usize>, number: impl Fn(usize) -> u32) {
        if self.is_recording() {
            let numbers = (0..range.len()).map(number).collect();
            self.changes.borrow_mut().push(Change::Numbers { storage: storage.clone(), start: range.start, numbers });
            return;
        }
        for (position, cell) in storage.numbers[range].iter().enumerate() {
            cell.set(number(position));
        }
        storage.touch();
    }

    pub fn set_object(&self, storage: &Rc<Storage>, index: usize, object: Held) {
        if self.is_recording() {
            self.changes.borrow_mut().push(Change::Object { storage: storage.clone(), index, object });
        } else {
            storage.set_object(index, object);
        }
    }

    pub fn begin(&self) -> Result {
        if self.is_recording.replace(true) { Err(invalid!("a parameter block is being recorded")) } else { Ok(()) }
    }

    pub fn end(&self) -> Result<D3DXHANDLE> {
        if !self.is_recording.replace(false) {
            return Err(invalid!("no parameter block is being recorded"));
        }
        let block = Rc::new(Block { tag: Tag::BLOCK, changes: RefCell::new(self.changes.take().into()) });
        let handle: D3DXHANDLE = Rc::as_ptr(&block).cast();
        self.blocks.borrow_mut().insert(handle.addr(), block);
        Ok(handle)
    }

    pub fn apply(&self, handle: D3DXHANDLE) -> Result {
        let changes = self.blocks.borrow().get(&handle.addr()).map(|block| block.changes.borrow().clone());
        let changes = changes.ok_or_else(|| invalid!("the handle is not that of a parameter block of this effect"))?;
        if changes.is_empty() {
            return Err(invalid!("the parameter block is empty"));
        }
        for change in changes.iter() {
            match change {
                Change::Numbers { storage, start, numbers } => {
                    self.set_numbers(storage, *start..start + numbers.len(), |position| numbers[position]);
                }
                Change::Object { storage, index, object } => self.set_object(storage, *index, object.clone()),
            }
        }
        Ok(())
    }

    pub fn delete(&self, handle: D3DXHANDLE) -> Result {
        let block = self.blocks.borrow_mut().remove(&handle.addr());
        block.map(drop).ok_or_else(|| invalid!("the handle is not that of a parameter block of this effect"))
    }

    /// From now on the blocks set no texture where they had one of the default pool.
    pub fn release_the_default_pool(&self) {
        let released = |change: &Change| match change {
            Change::Object { storage, index, object } if object.is_in_the_default_pool() => {
                Change::Object { storage: storage.clone(), index: *index, object: Held::Texture(None) }
            }
            _ => change.clone(),
        };
        let blocks: Vec<Rc<Block>> = self.blocks.borrow().values().cloned().collect();
        for block in blocks {
            let changes = block.changes.borrow().clone();
            block.changes.replace(changes.iter().map(released).collect());
        }
    }
}
