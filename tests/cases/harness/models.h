// For the cases of D3DX's model files: scratch files, small meshes as text, and an allocator of frames.
#pragma once

#include "../harness.h"

#include <d3d9_wgpu.h>
#include <d3dx9.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>

inline const std::string x_header = "xof 0303txt 0032\n";
// The data of a Mesh: the unit square, as two triangles.
inline const std::string unit_square =
    "4; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;, 0.0;1.0;0.0;; 2; 3;0,1,2;, 3;0,2,3;;\n";
inline const DWORD file_formats[] = {
    D3DXF_FILEFORMAT_BINARY,
    D3DXF_FILEFORMAT_TEXT,
    D3DXF_FILEFORMAT_BINARY | D3DXF_FILEFORMAT_COMPRESSED,
    D3DXF_FILEFORMAT_TEXT | D3DXF_FILEFORMAT_COMPRESSED,
};

inline std::string moved_by(float x, float y, float z) {
    return text("FrameTransformMatrix { 1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, %f,%f,%f,1.0;; }\n",
                x, y, z);
}

inline bool is_near(double value, double wanted) { return std::abs(value - wanted) < 1e-4; }

inline bool is_near(const D3DXVECTOR3 &value, const D3DXVECTOR3 &wanted) {
    return is_near(value.x, wanted.x) && is_near(value.y, wanted.y) && is_near(value.z, wanted.z);
}

// A file that is removed at the end.
struct ScratchFile {
    const std::string path =
        (std::filesystem::temp_directory_path() / text("model-%x.x", std::random_device()())).string();

    ~ScratchFile() { std::remove(path.c_str()); }

    void write(const std::string &bytes) const { std::ofstream(path, std::ios::binary) << bytes; }

    std::string read() const {
        std::ifstream file(path, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }
};

// Counts what it has made and not yet been given back. It fails once `allowance` is spent.
struct Allocator : ID3DXAllocateHierarchy {
    struct Frame : D3DXFRAME {
        std::string name;
    };

    struct Container : D3DXMESHCONTAINER {
        std::string name;
        std::vector<DWORD> adjacency;
    };

    int living = 0;
    int allowance = INT32_MAX;

    STDMETHOD(CreateFrame)(LPCSTR name, D3DXFRAME **result) override {
        if (allowance-- <= 0) return E_OUTOFMEMORY;
        Frame *frame = new Frame();
        if (name) frame->Name = frame->name.assign(name).data();
        *result = frame;
        living++;
        return S_OK;
    }

    STDMETHOD(CreateMeshContainer)(LPCSTR name, const D3DXMESHDATA *mesh, const D3DXMATERIAL *,
                                   const D3DXEFFECTINSTANCE *, DWORD, const DWORD *adjacency, ID3DXSkinInfo *skin,
                                   D3DXMESHCONTAINER **result) override {
        if (allowance-- <= 0) return E_OUTOFMEMORY;
        Container *container = new Container();
        container->Name = container->name.assign(name).data();
        container->adjacency.assign(adjacency, adjacency + 3 * mesh->pMesh->GetNumFaces());
        container->pAdjacency = container->adjacency.data();
        container->MeshData = *mesh;
        container->pSkinInfo = skin;
        mesh->pMesh->AddRef();
        if (skin) skin->AddRef();
        *result = container;
        living++;
        return S_OK;
    }

    STDMETHOD(DestroyFrame)(D3DXFRAME *frame) override {
        delete static_cast<Frame *>(frame);
        living--;
        return S_OK;
    }

    STDMETHOD(DestroyMeshContainer)(D3DXMESHCONTAINER *container) override {
        container->MeshData.pMesh->Release();
        if (container->pSkinInfo) container->pSkinInfo->Release();
        delete static_cast<Container *>(container);
        living--;
        return S_OK;
    }
};

struct Hierarchy {
    Allocator allocator;
    D3DXFRAME *root = nullptr;
    Com<ID3DXAnimationController> controller;

    ~Hierarchy() {
        if (root) OK(D3DXFrameDestroy(root, &allocator));
        CHECK(allocator.living == 0);
    }

    HRESULT load(const std::string &file, ID3DXLoadUserData *user_data = nullptr) {
        return D3DXLoadMeshHierarchyFromXInMemory(file.data(), DWORD(file.size()), D3DXMESH_MANAGED, dev, &allocator,
                                                  user_data, &root, controller.out());
    }

    // Where a frame is in its parent.
    D3DXVECTOR3 place_of(const char *name) const { return &D3DXFrameFind(root, name)->TransformationMatrix._41; }
};
