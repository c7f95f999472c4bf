#include "model.h"

#include <string>
#include <vector>

namespace {

// D3DX lets the application allocate frames and meshes, so that it can add its own members to them.
struct Frame : D3DXFRAME {
    std::string name;
    D3DXMATRIX to_world;
};

struct Bone {
    std::string frame_name;
    D3DXMATRIX offset;
    const Frame *frame;
};

struct Material {
    D3DMATERIAL9 colors;
    Owned<IDirect3DTexture9> texture;
};

struct SkinnedMesh : D3DXMESHCONTAINER {
    std::vector<Bone> bones;
    std::unique_ptr<Material[]> materials;
    // The mesh with blend weights. Each of its subsets needs few enough bones for the device to blend them.
    Owned<ID3DXMesh> blended;
    Owned<ID3DXBuffer> subsets;
    DWORD subset_count;
    DWORD bones_per_subset;
};

struct Allocator : ID3DXAllocateHierarchy {
    STDMETHOD(CreateFrame)(LPCSTR name, D3DXFRAME **result) override {
        Frame *frame = new Frame();
        frame->name = name ? name : "";
        frame->Name = &frame->name[0];
        *result = frame;
        return D3D_OK;
    }

    STDMETHOD(CreateMeshContainer)(LPCSTR, const D3DXMESHDATA *data, const D3DXMATERIAL *materials,
                                   const D3DXEFFECTINSTANCE *, DWORD material_count, const DWORD *adjacency,
                                   ID3DXSkinInfo *skin, D3DXMESHCONTAINER **result) override {
        if (!skin) return E_FAIL;
        Owned<IDirect3DDevice9> device;
        CHECK(data->pMesh->GetDevice(&device));

        SkinnedMesh *mesh = new SkinnedMesh();
        for (DWORD bone = 0; bone < skin->GetNumBones(); bone++)
            mesh->bones.push_back({skin->GetBoneName(bone), *skin->GetBoneOffsetMatrix(bone), nullptr});
        mesh->materials.reset(new Material[material_count]);
        for (DWORD index = 0; index < material_count; index++) {
            Material &material = mesh->materials[index];
            material.colors = materials[index].MatD3D;
            // A .x file has no ambient colour.
            material.colors.Ambient = material.colors.Diffuse;
            if (const char *path = materials[index].pTextureFilename)
                CHECK(D3DXCreateTextureFromFileA(device, path, &material.texture));
        }
        CHECK(skin->ConvertToBlendedMesh(data->pMesh, D3DXMESH_MANAGED | D3DXMESHOPT_VERTEXCACHE, adjacency, nullptr,
                                         nullptr, nullptr, &mesh->bones_per_subset, &mesh->subset_count,
                                         &mesh->subsets, &mesh->blended));
        *result = mesh;
        return D3D_OK;
    }

    STDMETHOD(DestroyFrame)(D3DXFRAME *frame) override {
        delete static_cast<Frame *>(frame);
        return D3D_OK;
    }

    STDMETHOD(DestroyMeshContainer)(D3DXMESHCONTAINER *mesh) override {
        delete static_cast<SkinnedMesh *>(mesh);
        return D3D_OK;
    }
};

template <class Visit> void for_each_mesh(D3DXFRAME *frame, const Visit &visit) {
    for (; frame; frame = frame->pFrameSibling) {
        for (D3DXMESHCONTAINER *mesh = frame->pMeshContainer; mesh; mesh = mesh->pNextMeshContainer)
            visit(*static_cast<SkinnedMesh *>(mesh));
        for_each_mesh(frame->pFrameFirstChild, visit);
    }
}

// The controller writes each frame's own matrix. Combining them down the tree is the application's job.
void place_frames(D3DXFRAME *frame, const D3DXMATRIX &parent_to_world) {
    for (; frame; frame = frame->pFrameSibling) {
        D3DXMATRIX &to_world = static_cast<Frame *>(frame)->to_world;
        to_world = frame->TransformationMatrix * parent_to_world;
        place_frames(frame->pFrameFirstChild, to_world);
    }
}

// Gives the device the matrices of a subset's bones, and has it blend that many.
void set_bones(IDirect3DDevice9 *device, const SkinnedMesh &mesh, const D3DXBONECOMBINATION &subset) {
    DWORD last_slot = 0;
    for (DWORD slot = 0; slot < mesh.bones_per_subset; slot++) {
        if (subset.BoneId[slot] == UINT_MAX) continue;
        const Bone &bone = mesh.bones[subset.BoneId[slot]];
        const D3DXMATRIX to_world = bone.offset * bone.frame->to_world;
        CHECK(device->SetTransform(D3DTS_WORLDMATRIX(slot), &to_world));
        last_slot = slot;
    }
    CHECK(device->SetRenderState(D3DRS_VERTEXBLEND, last_slot));
}

}  // namespace

Model::Model(IDirect3DDevice9 *device, const char *path) : device(device) {
    Allocator allocator;
    CHECK(D3DXLoadMeshHierarchyFromXA(path, D3DXMESH_SYSTEMMEM, device, &allocator, nullptr, &root, &controller));
    for_each_mesh(root, [this](SkinnedMesh &mesh) {
        for (Bone &bone : mesh.bones) bone.frame = static_cast<Frame *>(D3DXFrameFind(root, bone.frame_name.c_str()));
    });
}

Model::~Model() {
    Allocator allocator;
    D3DXFrameDestroy(root, &allocator);
}

void Model::fade_to(const char *name, double seconds) {
    const UINT old_track = playing_track;
    const double now = controller->GetTime();
    playing_track = 1 - old_track;

    Owned<ID3DXAnimationSet> set;
    D3DXTRACK_DESC unseen = {D3DXPRIORITY_LOW, /* weight */ 0, /* speed */ 1, /* position */ 0, /* enabled */ TRUE};
    CHECK(controller->GetAnimationSetByName(name, &set));
    CHECK(controller->SetTrackAnimationSet(playing_track, set));
    CHECK(controller->SetTrackDesc(playing_track, &unseen));
    controller->KeyTrackWeight(playing_track, 1, now, seconds, D3DXTRANSITION_EASEINEASEOUT);
    controller->KeyTrackWeight(old_track, 0, now, seconds, D3DXTRANSITION_EASEINEASEOUT);
    controller->KeyTrackEnable(old_track, FALSE, now + seconds);
}

void Model::advance(double seconds) { CHECK(controller->AdvanceTime(seconds, nullptr)); }

void Model::draw(const D3DXMATRIX &place, bool is_textured) {
    place_frames(root, place);
    for_each_mesh(root, [&](const SkinnedMesh &mesh) {
        const auto *subsets = static_cast<const D3DXBONECOMBINATION *>(mesh.subsets->GetBufferPointer());
        for (DWORD subset = 0; subset < mesh.subset_count; subset++) {
            set_bones(device, mesh, subsets[subset]);
            if (is_textured) {
                const Material &material = mesh.materials[subsets[subset].AttribId];
                CHECK(device->SetMaterial(&material.colors));
                CHECK(device->SetTexture(0, material.texture));
            }
            CHECK(mesh.blended->DrawSubset(subset));
        }
    });
    CHECK(device->SetRenderState(D3DRS_VERTEXBLEND, D3DVBF_DISABLE));
}
