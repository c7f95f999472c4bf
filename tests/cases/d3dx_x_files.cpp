// ID3DXFile: templates, and the objects of a .x file as they are read and written.
#include "harness/models.h"

#include <rmxfguid.h>
#include <rmxftmpl.h>

using namespace d3d9;

const GUID note_type = {0x01234567, 0x89ab, 0xcdef, {0, 1, 2, 3, 4, 5, 6, 7}};
const GUID some_id = {0x11223344, 0, 0, {}};
const std::string note_template = "template Note { <01234567-89ab-cdef-0001-020304050607>"
                                  " WORD count; array STRING lines[count]; SWORD offset; DOUBLE weight; [Vector] }\n";
// The data of { 2; "a\\b", "c\""; -3; 0.25; }
const std::string note_data("\2\0a\\b\0c\"\0\xfd\xff\0\0\0\0\0\0\xd0\x3f", 19);

Com<ID3DXFile> standard_file() {
    Com<ID3DXFile> file;
    OK(D3DXFileCreate(file.out()));
    OK(file->RegisterTemplates(D3DRM_XTEMPLATES, D3DRM_XTEMPLATE_BYTES));
    OK(file->RegisterTemplates(XSKINEXP_TEMPLATES, sizeof XSKINEXP_TEMPLATES - 1));
    OK(file->RegisterTemplates(XEXTENSIONS_TEMPLATES, sizeof XEXTENSIONS_TEMPLATES - 1));
    return file;
}

HRESULT try_reading(ID3DXFile *file, const std::string &bytes, ID3DXFileEnumObject **contents) {
    const D3DXF_FILELOADMEMORY memory = {bytes.data(), bytes.size()};
    return file->CreateEnumObject(&memory, D3DXF_FILELOAD_FROMMEMORY, contents);
}

Com<ID3DXFileEnumObject> contents_of(const std::string &objects) {
    Com<ID3DXFileEnumObject> contents;
    OK(try_reading(standard_file(), x_header + objects, contents.out()));
    return contents;
}

template <class Parent> Com<ID3DXFileData> child(const Com<Parent> &parent, SIZE_T index) {
    Com<ID3DXFileData> found;
    OK(parent->GetChild(index, found.out()));
    return found;
}

template <class Parent> SIZE_T child_count(const Com<Parent> &parent) {
    SIZE_T count;
    OK(parent->GetChildren(&count));
    return count;
}

template <class Object> std::string name_of(const Com<Object> &object) {
    char name[64];
    SIZE_T size = sizeof name;
    OK(object->GetName(name, &size));
    return {name, size - 1};
}

GUID type_of(ID3DXFileData *object) {
    GUID type;
    OK(object->GetType(&type));
    return type;
}

std::string data_of(ID3DXFileData *object) {
    SIZE_T size;
    const void *data;
    OK(object->Lock(&size, &data));
    const std::string copy(static_cast<const char *>(data), size);
    OK(object->Unlock());
    return copy;
}

CASE(data_is_packed_with_its_strings_in_place) {
    const auto note = child(contents_of(note_template + R"(Note first { 2; "a\\b", "c\""; -3; 0.25; })"), 0);
    CHECK(type_of(note) == note_type);
    CHECK(name_of(note) == "first");
    CHECK(data_of(note) == note_data);
}

CASE(a_reference_answers_for_the_first_object_of_its_name_or_id) {
    const auto contents = contents_of("Frame a { <11223344-0000-0000-0000-000000000000> Frame inner {} }"
                                      "Mesh a { 0;; 0;; }"
                                      "Frame b { { a } { <11223344-0000-0000-0000-000000000000> } { inner } }");
    const auto holder = child(contents, 2);
    CHECK(!holder->IsReference() && child_count(holder) == 3);
    for (const SIZE_T index : {0, 1}) {
        const auto reference = child(holder, index);
        CHECK(reference->IsReference() && type_of(reference) == TID_D3DRMFrame);
        CHECK(name_of(child(reference, 0)) == "inner");
    }

    Com<ID3DXFileData> found;
    OK(contents->GetDataObjectById(some_id, found.out()));
    CHECK(name_of(found) == "a");
    OK(contents->GetDataObjectByName("inner", found.out()));
    RETURNS(D3DXFERR_NOTFOUND, contents->GetDataObjectByName("INNER", found.out()));
    RETURNS(D3DXFERR_NOMOREOBJECTS, holder->GetChild(3, found.out()));
    RETURNS(D3DXFERR_BADVALUE, holder->GetChildren(nullptr));
}

CASE(objects_that_are_unknown_or_out_of_place_and_dangling_references_are_passed_over) {
    const auto contents = contents_of("Unknown { 1; \"}\"; Frame lost {} }"
                                      "Frame a { { a } { later } { absent } Unknown {} AnimationSet { Frame {} } }"
                                      "Frame later {}");
    CHECK(child_count(contents) == 2);
    const auto frame = child(contents, 0);
    CHECK(child_count(frame) == 1 && child_count(child(frame, 0)) == 0);
}

CASE(the_templates_of_a_file_count_elsewhere_only_once_they_are_registered) {
    const auto file = standard_file();
    const std::string use = x_header + "Note { 0; 0; 0.0; }";
    Com<ID3DXFileEnumObject> declarations;
    Com<ID3DXFileEnumObject> contents;
    OK(try_reading(file, x_header + note_template, declarations.out()));
    OK(try_reading(file, use, contents.out()));
    CHECK(child_count(contents) == 0);
    OK(file->RegisterEnumTemplates(declarations));
    OK(try_reading(file, use, contents.out()));
    CHECK(child_count(contents) == 1);
}

CASE(each_fault_of_a_file_has_its_code) {
    const std::pair<const char *, HRESULT> faults[] = {
        {"xOf 0303txt 0032", D3DXFERR_BADFILETYPE},       {"xof 0102txt 0032", D3DXFERR_BADFILEVERSION},
        {"xof 0303foo 0032", D3DXFERR_BADFILETYPE},       {"xof 0303txt 0050", D3DXFERR_BADFILEFLOATSIZE},
        {"xof 0303txt 0032 Frame {", D3DXFERR_PARSEERROR}, {"xof 0303bzip0032\x40\1\1\1", D3DXFERR_BADFILE},
    };
    Com<ID3DXFileEnumObject> contents;
    for (const auto &[bytes, code] : faults) RETURNS(code, try_reading(standard_file(), bytes, contents.out()));
    RETURNS(D3DXFERR_FILENOTFOUND,
            standard_file()->CreateEnumObject("absent.x", D3DXF_FILELOAD_FROMFILE, contents.out()));
    CHECK(reason_has("absent.x"));
}

CASE(a_saved_file_reads_back_in_each_format_with_no_templates_registered) {
    const std::string declaration = x_header + note_template;
    const D3DXVECTOR3 vector(0.1f, -1e-9f, 3e20f);
    for (const DWORD format : file_formats) {
        context = text("format %u", unsigned(format));
        const ScratchFile scratch;
        const auto file = standard_file();
        Com<ID3DXFileSaveObject> saver;
        Com<ID3DXFileSaveData> note;
        Com<ID3DXFileSaveData> other;
        OK(file->RegisterTemplates(declaration.data(), declaration.size()));
        OK(file->CreateSaveObject(scratch.path.c_str(), D3DXF_FILESAVE_TOFILE, format, saver.out()));
        OK(saver->AddDataObject(note_type, "first", &some_id, note_data.size(), note_data.data(), note.out()));
        OK(note->AddDataObject(TID_D3DRMVector, nullptr, nullptr, sizeof vector, &vector, other.out()));
        OK(saver->AddDataObject(TID_D3DRMFrame, "holder", nullptr, 0, nullptr, other.out()));
        OK(other->AddDataReference("first", nullptr));
        CHECK(name_of(other) == "holder");
        RETURNS(D3DXFERR_BADTYPE, saver->AddDataObject(some_id, nullptr, nullptr, 0, nullptr, other.out()));
        RETURNS(D3DXFERR_BADVALUE, saver->AddDataObject(note_type, nullptr, nullptr, 5, note_data.data(), other.out()));
        OK(saver->Save());

        Com<ID3DXFile> bare;
        Com<ID3DXFileEnumObject> contents;
        OK(D3DXFileCreate(bare.out()));
        OK(bare->CreateEnumObject(scratch.path.c_str(), D3DXF_FILELOAD_FROMFILE, contents.out()));
        const auto found = child(child(contents, 1), 0);
        GUID id;
        OK(found->GetId(&id));
        CHECK(child_count(contents) == 2 && id == some_id && data_of(found) == note_data);
        CHECK(data_of(child(found, 0)) == std::string(reinterpret_cast<const char *>(&vector), sizeof vector));
    }
}
