/* D3DX's vectors, matrices, quaternions, planes, colours and half floats, with their C++ operators.
 *
 * A vector is a row, and is multiplied by a matrix on its right, so `a * b` applies `a` first. The output of any
 * function may be one of its inputs. */
#include "d3dx9.h"

#ifndef __D3DX9MATH_H__
#define __D3DX9MATH_H__

#include <math.h>

#define D3DX_PI 3.141592654f
#define D3DX_1BYPI 0.318309886f
#define D3DXToRadian(degrees) ((degrees) * (D3DX_PI / 180.0f))
#define D3DXToDegree(radians) ((radians) * (180.0f / D3DX_PI))

#define D3DX_16F_DIG 3
#define D3DX_16F_EPSILON 4.8875809e-4f
#define D3DX_16F_MANT_DIG 11
#define D3DX_16F_MAX 6.550400e+004
#define D3DX_16F_MAX_10_EXP 4
#define D3DX_16F_MAX_EXP 15
#define D3DX_16F_MIN 6.1035156e-5f
#ifndef D3D9_WGPU_BINDGEN
#define D3DX_16F_MIN_10_EXP (-4)
#define D3DX_16F_MIN_EXP (-14)
#endif
#define D3DX_16F_RADIX 2
#define D3DX_16F_ROUNDS 1

#define D3DXSH_MINORDER 2
#define D3DXSH_MAXORDER 6

#define D3DX_ALIGN16 __attribute__((aligned(16)))

/* Two things that Visual C++ allows, and that programs written with it do: these types as members of unions, and
 * `&D3DXVECTOR3(0, 1, 0)` or `&(world * view)` as an argument. */
#if defined(__cplusplus) && __cplusplus >= 201103L
#define D3DX_UNINITIALISED = default;
#define D3DX_ADDRESS_OF_TEMPORARY(type) type *operator&() && { return this; }
#else
#define D3DX_UNINITIALISED {}
#define D3DX_ADDRESS_OF_TEMPORARY(type)
#endif

#ifdef __cplusplus
extern "C++" {
#endif

typedef struct D3DXFLOAT16 {
    WORD value;
#ifdef __cplusplus

    D3DXFLOAT16() D3DX_UNINITIALISED
    D3DXFLOAT16(FLOAT number);

    operator FLOAT() const;
    BOOL operator==(const D3DXFLOAT16 &other) const { return value == other.value; }
    BOOL operator!=(const D3DXFLOAT16 &other) const { return value != other.value; }
#endif
} D3DXFLOAT16, *LPD3DXFLOAT16;

typedef struct D3DXVECTOR2 {
    FLOAT x, y;
#ifdef __cplusplus

    D3DXVECTOR2() D3DX_UNINITIALISED
    D3DXVECTOR2(FLOAT x_, FLOAT y_) : x(x_), y(y_) {}
    D3DXVECTOR2(const FLOAT *values) : x(values[0]), y(values[1]) {}
    D3DXVECTOR2(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]) {}

    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXVECTOR2)

    D3DXVECTOR2 operator+() const { return *this; }
    D3DXVECTOR2 operator-() const { return D3DXVECTOR2(-x, -y); }
    D3DXVECTOR2 operator+(const D3DXVECTOR2 &other) const { return D3DXVECTOR2(x + other.x, y + other.y); }
    D3DXVECTOR2 operator-(const D3DXVECTOR2 &other) const { return D3DXVECTOR2(x - other.x, y - other.y); }
    D3DXVECTOR2 operator*(FLOAT factor) const { return D3DXVECTOR2(x * factor, y * factor); }
    D3DXVECTOR2 operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXVECTOR2 operator*(FLOAT factor, const D3DXVECTOR2 &other) { return other * factor; }

    D3DXVECTOR2 &operator+=(const D3DXVECTOR2 &other) { return *this = *this + other; }
    D3DXVECTOR2 &operator-=(const D3DXVECTOR2 &other) { return *this = *this - other; }
    D3DXVECTOR2 &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXVECTOR2 &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXVECTOR2 &other) const { return x == other.x && y == other.y; }
    BOOL operator!=(const D3DXVECTOR2 &other) const { return !(*this == other); }
#endif
} D3DXVECTOR2, *LPD3DXVECTOR2;

#ifdef __cplusplus
typedef struct D3DXVECTOR3 : public D3DVECTOR {
    D3DXVECTOR3() D3DX_UNINITIALISED
    D3DXVECTOR3(FLOAT x_, FLOAT y_, FLOAT z_) {
        x = x_;
        y = y_;
        z = z_;
    }
    D3DXVECTOR3(const FLOAT *values) {
        x = values[0];
        y = values[1];
        z = values[2];
    }
    D3DXVECTOR3(const D3DXFLOAT16 *values) {
        x = values[0];
        y = values[1];
        z = values[2];
    }
    D3DXVECTOR3(const D3DVECTOR &vector) : D3DVECTOR(vector) {}

    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXVECTOR3)

    D3DXVECTOR3 operator+() const { return *this; }
    D3DXVECTOR3 operator-() const { return D3DXVECTOR3(-x, -y, -z); }
    D3DXVECTOR3 operator+(const D3DXVECTOR3 &other) const { return D3DXVECTOR3(x + other.x, y + other.y, z + other.z); }
    D3DXVECTOR3 operator-(const D3DXVECTOR3 &other) const { return D3DXVECTOR3(x - other.x, y - other.y, z - other.z); }
    D3DXVECTOR3 operator*(FLOAT factor) const { return D3DXVECTOR3(x * factor, y * factor, z * factor); }
    D3DXVECTOR3 operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXVECTOR3 operator*(FLOAT factor, const D3DXVECTOR3 &other) { return other * factor; }

    D3DXVECTOR3 &operator+=(const D3DXVECTOR3 &other) { return *this = *this + other; }
    D3DXVECTOR3 &operator-=(const D3DXVECTOR3 &other) { return *this = *this - other; }
    D3DXVECTOR3 &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXVECTOR3 &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXVECTOR3 &other) const { return x == other.x && y == other.y && z == other.z; }
    BOOL operator!=(const D3DXVECTOR3 &other) const { return !(*this == other); }
} D3DXVECTOR3, *LPD3DXVECTOR3;
#else
typedef D3DVECTOR D3DXVECTOR3, *LPD3DXVECTOR3;
#endif

typedef struct D3DXVECTOR4 {
    FLOAT x, y, z, w;
#ifdef __cplusplus

    D3DXVECTOR4() D3DX_UNINITIALISED
    D3DXVECTOR4(FLOAT x_, FLOAT y_, FLOAT z_, FLOAT w_) : x(x_), y(y_), z(z_), w(w_) {}
    D3DXVECTOR4(const FLOAT *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
    D3DXVECTOR4(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
    D3DXVECTOR4(const D3DVECTOR &xyz, FLOAT w_) : x(xyz.x), y(xyz.y), z(xyz.z), w(w_) {}

    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXVECTOR4)

    D3DXVECTOR4 operator+() const { return *this; }
    D3DXVECTOR4 operator-() const { return D3DXVECTOR4(-x, -y, -z, -w); }
    D3DXVECTOR4 operator+(const D3DXVECTOR4 &other) const {
        return D3DXVECTOR4(x + other.x, y + other.y, z + other.z, w + other.w);
    }
    D3DXVECTOR4 operator-(const D3DXVECTOR4 &other) const {
        return D3DXVECTOR4(x - other.x, y - other.y, z - other.z, w - other.w);
    }
    D3DXVECTOR4 operator*(FLOAT factor) const { return D3DXVECTOR4(x * factor, y * factor, z * factor, w * factor); }
    D3DXVECTOR4 operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXVECTOR4 operator*(FLOAT factor, const D3DXVECTOR4 &other) { return other * factor; }

    D3DXVECTOR4 &operator+=(const D3DXVECTOR4 &other) { return *this = *this + other; }
    D3DXVECTOR4 &operator-=(const D3DXVECTOR4 &other) { return *this = *this - other; }
    D3DXVECTOR4 &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXVECTOR4 &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXVECTOR4 &other) const {
        return x == other.x && y == other.y && z == other.z && w == other.w;
    }
    BOOL operator!=(const D3DXVECTOR4 &other) const { return !(*this == other); }
#endif
} D3DXVECTOR4, *LPD3DXVECTOR4;

typedef struct D3DXVECTOR2_16F {
    D3DXFLOAT16 x, y;
#ifdef __cplusplus

    D3DXVECTOR2_16F() D3DX_UNINITIALISED
    D3DXVECTOR2_16F(D3DXFLOAT16 x_, D3DXFLOAT16 y_) : x(x_), y(y_) {}
    D3DXVECTOR2_16F(const FLOAT *values) : x(values[0]), y(values[1]) {}
    D3DXVECTOR2_16F(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]) {}

    operator D3DXFLOAT16 *() { return reinterpret_cast<D3DXFLOAT16 *>(this); }
    operator const D3DXFLOAT16 *() const { return reinterpret_cast<const D3DXFLOAT16 *>(this); }
    BOOL operator==(const D3DXVECTOR2_16F &other) const { return x == other.x && y == other.y; }
    BOOL operator!=(const D3DXVECTOR2_16F &other) const { return !(*this == other); }
#endif
} D3DXVECTOR2_16F, *LPD3DXVECTOR2_16F;

typedef struct D3DXVECTOR3_16F {
    D3DXFLOAT16 x, y, z;
#ifdef __cplusplus

    D3DXVECTOR3_16F() D3DX_UNINITIALISED
    D3DXVECTOR3_16F(D3DXFLOAT16 x_, D3DXFLOAT16 y_, D3DXFLOAT16 z_) : x(x_), y(y_), z(z_) {}
    D3DXVECTOR3_16F(const FLOAT *values) : x(values[0]), y(values[1]), z(values[2]) {}
    D3DXVECTOR3_16F(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]), z(values[2]) {}

    operator D3DXFLOAT16 *() { return reinterpret_cast<D3DXFLOAT16 *>(this); }
    operator const D3DXFLOAT16 *() const { return reinterpret_cast<const D3DXFLOAT16 *>(this); }
    BOOL operator==(const D3DXVECTOR3_16F &other) const { return x == other.x && y == other.y && z == other.z; }
    BOOL operator!=(const D3DXVECTOR3_16F &other) const { return !(*this == other); }
#endif
} D3DXVECTOR3_16F, *LPD3DXVECTOR3_16F;

typedef struct D3DXVECTOR4_16F {
    D3DXFLOAT16 x, y, z, w;
#ifdef __cplusplus

    D3DXVECTOR4_16F() D3DX_UNINITIALISED
    D3DXVECTOR4_16F(D3DXFLOAT16 x_, D3DXFLOAT16 y_, D3DXFLOAT16 z_, D3DXFLOAT16 w_) : x(x_), y(y_), z(z_), w(w_) {}
    D3DXVECTOR4_16F(const FLOAT *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
    D3DXVECTOR4_16F(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
    D3DXVECTOR4_16F(const D3DXVECTOR3_16F &xyz, D3DXFLOAT16 w_) : x(xyz.x), y(xyz.y), z(xyz.z), w(w_) {}

    operator D3DXFLOAT16 *() { return reinterpret_cast<D3DXFLOAT16 *>(this); }
    operator const D3DXFLOAT16 *() const { return reinterpret_cast<const D3DXFLOAT16 *>(this); }
    BOOL operator==(const D3DXVECTOR4_16F &other) const {
        return x == other.x && y == other.y && z == other.z && w == other.w;
    }
    BOOL operator!=(const D3DXVECTOR4_16F &other) const { return !(*this == other); }
#endif
} D3DXVECTOR4_16F, *LPD3DXVECTOR4_16F;

typedef struct D3DXQUATERNION {
    FLOAT x, y, z, w;
#ifdef __cplusplus

    D3DXQUATERNION() D3DX_UNINITIALISED
    D3DXQUATERNION(FLOAT x_, FLOAT y_, FLOAT z_, FLOAT w_) : x(x_), y(y_), z(z_), w(w_) {}
    D3DXQUATERNION(const FLOAT *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}
    D3DXQUATERNION(const D3DXFLOAT16 *values) : x(values[0]), y(values[1]), z(values[2]), w(values[3]) {}

    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXQUATERNION)

    D3DXQUATERNION operator+() const { return *this; }
    D3DXQUATERNION operator-() const { return D3DXQUATERNION(-x, -y, -z, -w); }
    D3DXQUATERNION operator+(const D3DXQUATERNION &other) const {
        return D3DXQUATERNION(x + other.x, y + other.y, z + other.z, w + other.w);
    }
    D3DXQUATERNION operator-(const D3DXQUATERNION &other) const {
        return D3DXQUATERNION(x - other.x, y - other.y, z - other.z, w - other.w);
    }
    D3DXQUATERNION operator*(const D3DXQUATERNION &other) const;
    D3DXQUATERNION operator*(FLOAT factor) const {
        return D3DXQUATERNION(x * factor, y * factor, z * factor, w * factor);
    }
    D3DXQUATERNION operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXQUATERNION operator*(FLOAT factor, const D3DXQUATERNION &other) { return other * factor; }

    D3DXQUATERNION &operator+=(const D3DXQUATERNION &other) { return *this = *this + other; }
    D3DXQUATERNION &operator-=(const D3DXQUATERNION &other) { return *this = *this - other; }
    D3DXQUATERNION &operator*=(const D3DXQUATERNION &other) { return *this = *this * other; }
    D3DXQUATERNION &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXQUATERNION &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXQUATERNION &other) const {
        return x == other.x && y == other.y && z == other.z && w == other.w;
    }
    BOOL operator!=(const D3DXQUATERNION &other) const { return !(*this == other); }
#endif
} D3DXQUATERNION, *LPD3DXQUATERNION;

/* The points for which a * x + b * y + c * z + d is 0. */
typedef struct D3DXPLANE {
    FLOAT a, b, c, d;
#ifdef __cplusplus

    D3DXPLANE() D3DX_UNINITIALISED
    D3DXPLANE(FLOAT a_, FLOAT b_, FLOAT c_, FLOAT d_) : a(a_), b(b_), c(c_), d(d_) {}
    D3DXPLANE(const FLOAT *values) : a(values[0]), b(values[1]), c(values[2]), d(values[3]) {}
    D3DXPLANE(const D3DXFLOAT16 *values) : a(values[0]), b(values[1]), c(values[2]), d(values[3]) {}

    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXPLANE)

    D3DXPLANE operator+() const { return *this; }
    D3DXPLANE operator-() const { return D3DXPLANE(-a, -b, -c, -d); }
    D3DXPLANE operator*(FLOAT factor) const { return D3DXPLANE(a * factor, b * factor, c * factor, d * factor); }
    D3DXPLANE operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXPLANE operator*(FLOAT factor, const D3DXPLANE &other) { return other * factor; }

    D3DXPLANE &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXPLANE &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXPLANE &other) const {
        return a == other.a && b == other.b && c == other.c && d == other.d;
    }
    BOOL operator!=(const D3DXPLANE &other) const { return !(*this == other); }
#endif
} D3DXPLANE, *LPD3DXPLANE;

/* It is read as a D3DCOLORVALUE too, so the optimiser may assume nothing from its type. */
typedef struct __attribute__((may_alias)) D3DXCOLOR {
    FLOAT r, g, b, a;
#ifdef __cplusplus

    D3DXCOLOR() D3DX_UNINITIALISED
    D3DXCOLOR(FLOAT r_, FLOAT g_, FLOAT b_, FLOAT a_) : r(r_), g(g_), b(b_), a(a_) {}
    D3DXCOLOR(const FLOAT *values) : r(values[0]), g(values[1]), b(values[2]), a(values[3]) {}
    D3DXCOLOR(const D3DXFLOAT16 *values) : r(values[0]), g(values[1]), b(values[2]), a(values[3]) {}
    D3DXCOLOR(const D3DCOLORVALUE &color) : r(color.r), g(color.g), b(color.b), a(color.a) {}
    D3DXCOLOR(DWORD argb)
        : r(FromByte(argb >> 16)), g(FromByte(argb >> 8)), b(FromByte(argb)), a(FromByte(argb >> 24)) {}

    operator DWORD() const { return ToByte(a) << 24 | ToByte(r) << 16 | ToByte(g) << 8 | ToByte(b); }
    operator D3DCOLORVALUE *() { return reinterpret_cast<D3DCOLORVALUE *>(this); }
    operator const D3DCOLORVALUE *() const { return reinterpret_cast<const D3DCOLORVALUE *>(this); }
    operator D3DCOLORVALUE &() { return *reinterpret_cast<D3DCOLORVALUE *>(this); }
    operator const D3DCOLORVALUE &() const { return *reinterpret_cast<const D3DCOLORVALUE *>(this); }
    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXCOLOR)

    D3DXCOLOR operator+() const { return *this; }
    D3DXCOLOR operator-() const { return D3DXCOLOR(-r, -g, -b, -a); }
    D3DXCOLOR operator+(const D3DXCOLOR &other) const {
        return D3DXCOLOR(r + other.r, g + other.g, b + other.b, a + other.a);
    }
    D3DXCOLOR operator-(const D3DXCOLOR &other) const {
        return D3DXCOLOR(r - other.r, g - other.g, b - other.b, a - other.a);
    }
    D3DXCOLOR operator*(FLOAT factor) const { return D3DXCOLOR(r * factor, g * factor, b * factor, a * factor); }
    D3DXCOLOR operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXCOLOR operator*(FLOAT factor, const D3DXCOLOR &other) { return other * factor; }

    D3DXCOLOR &operator+=(const D3DXCOLOR &other) { return *this = *this + other; }
    D3DXCOLOR &operator-=(const D3DXCOLOR &other) { return *this = *this - other; }
    D3DXCOLOR &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXCOLOR &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    BOOL operator==(const D3DXCOLOR &other) const {
        return r == other.r && g == other.g && b == other.b && a == other.a;
    }
    BOOL operator!=(const D3DXCOLOR &other) const { return !(*this == other); }

private:
    static FLOAT FromByte(DWORD bits) { return (1.0f / 255.0f) * static_cast<FLOAT>(bits & 0xff); }
    static DWORD ToByte(FLOAT level) {
        return level >= 1.0f ? 0xff : level > 0.0f ? static_cast<DWORD>(level * 255.0f + 0.5f) : 0;
    }
#endif
} D3DXCOLOR, *LPD3DXCOLOR;

#ifdef __cplusplus
typedef struct D3DXMATRIX : public D3DMATRIX {
    D3DXMATRIX() D3DX_UNINITIALISED
    D3DXMATRIX(FLOAT m11, FLOAT m12, FLOAT m13, FLOAT m14, FLOAT m21, FLOAT m22, FLOAT m23, FLOAT m24,
               FLOAT m31, FLOAT m32, FLOAT m33, FLOAT m34, FLOAT m41, FLOAT m42, FLOAT m43, FLOAT m44) {
        const FLOAT values[16] = {m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44};
        memcpy(m, values, sizeof m);
    }
    D3DXMATRIX(const FLOAT *values) { memcpy(m, values, sizeof m); }
    D3DXMATRIX(const D3DXFLOAT16 *values) {
        for (int i = 0; i < 16; i++) m[i / 4][i % 4] = values[i];
    }
    D3DXMATRIX(const D3DMATRIX &matrix) : D3DMATRIX(matrix) {}

    FLOAT &operator()(UINT row, UINT column) { return m[row][column]; }
    FLOAT operator()(UINT row, UINT column) const { return m[row][column]; }
    operator FLOAT *() { return reinterpret_cast<FLOAT *>(this); }
    operator const FLOAT *() const { return reinterpret_cast<const FLOAT *>(this); }
    D3DX_ADDRESS_OF_TEMPORARY(D3DXMATRIX)

    D3DXMATRIX operator+() const { return *this; }
    D3DXMATRIX operator-() const { return *this * -1.0f; }
    D3DXMATRIX operator+(const D3DXMATRIX &other) const {
        D3DXMATRIX result;
        for (int i = 0; i < 16; i++) result.m[i / 4][i % 4] = m[i / 4][i % 4] + other.m[i / 4][i % 4];
        return result;
    }
    D3DXMATRIX operator-(const D3DXMATRIX &other) const { return *this + -other; }
    D3DXMATRIX operator*(const D3DXMATRIX &other) const;
    D3DXMATRIX operator*(FLOAT factor) const {
        D3DXMATRIX result;
        for (int i = 0; i < 16; i++) result.m[i / 4][i % 4] = m[i / 4][i % 4] * factor;
        return result;
    }
    D3DXMATRIX operator/(FLOAT divisor) const { return *this * (1.0f / divisor); }
    friend D3DXMATRIX operator*(FLOAT factor, const D3DXMATRIX &other) { return other * factor; }

    D3DXMATRIX &operator+=(const D3DXMATRIX &other) { return *this = *this + other; }
    D3DXMATRIX &operator-=(const D3DXMATRIX &other) { return *this = *this - other; }
    D3DXMATRIX &operator*=(const D3DXMATRIX &other) { return *this = *this * other; }
    D3DXMATRIX &operator*=(FLOAT factor) { return *this = *this * factor; }
    D3DXMATRIX &operator/=(FLOAT divisor) { return *this = *this / divisor; }

    /* Matrices are compared by their bits. */
    BOOL operator==(const D3DXMATRIX &other) const { return memcmp(m, other.m, sizeof m) == 0; }
    BOOL operator!=(const D3DXMATRIX &other) const { return !(*this == other); }
} D3DXMATRIX, *LPD3DXMATRIX;

/* A matrix at a multiple of 16 bytes, on the heap too. No function here needs that. */
typedef struct D3DX_ALIGN16 _D3DXMATRIXA16 : public D3DXMATRIX {
    _D3DXMATRIXA16() D3DX_UNINITIALISED
    _D3DXMATRIXA16(FLOAT m11, FLOAT m12, FLOAT m13, FLOAT m14, FLOAT m21, FLOAT m22, FLOAT m23, FLOAT m24,
                   FLOAT m31, FLOAT m32, FLOAT m33, FLOAT m34, FLOAT m41, FLOAT m42, FLOAT m43, FLOAT m44)
        : D3DXMATRIX(m11, m12, m13, m14, m21, m22, m23, m24, m31, m32, m33, m34, m41, m42, m43, m44) {}
    _D3DXMATRIXA16(const FLOAT *values) : D3DXMATRIX(values) {}
    _D3DXMATRIXA16(const D3DXFLOAT16 *values) : D3DXMATRIX(values) {}
    _D3DXMATRIXA16(const D3DMATRIX &matrix) : D3DXMATRIX(matrix) {}

    D3DX_ADDRESS_OF_TEMPORARY(_D3DXMATRIXA16)
    _D3DXMATRIXA16 &operator=(const D3DXMATRIX &matrix) {
        D3DXMATRIX::operator=(matrix);
        return *this;
    }

#if !defined(__cpp_aligned_new) && (!defined(__SIZEOF_POINTER__) || __SIZEOF_POINTER__ < 8)
    /* Here neither the language nor malloc sees to it. The byte before an object holds the size of its padding. */
    static void *operator new(size_t size) {
        BYTE *block = static_cast<BYTE *>(::operator new(size + 16));
        BYTE padding = static_cast<BYTE>(16 - reinterpret_cast<size_t>(block) % 16);
        block[padding - 1] = padding;
        return block + padding;
    }
    static void operator delete(void *object) {
        BYTE *bytes = static_cast<BYTE *>(object);
        if (bytes) ::operator delete(bytes - bytes[-1]);
    }
    static void *operator new[](size_t size) { return operator new(size); }
    static void operator delete[](void *objects) { operator delete(objects); }
    static void *operator new(size_t, void *place) { return place; }
    static void operator delete(void *, void *) {}
#endif
} D3DXMATRIXA16, *LPD3DXMATRIXA16;
} /* extern "C++" */
#else
typedef D3DMATRIX D3DXMATRIX, *LPD3DXMATRIX;
#ifndef D3D9_WGPU_BINDGEN
typedef D3DMATRIX _D3DXMATRIXA16;
typedef D3DMATRIX D3DX_ALIGN16 D3DXMATRIXA16;
typedef D3DXMATRIXA16 *LPD3DXMATRIXA16;
#endif
#endif

/* A stack of matrices, never empty. A method with Local in its name applies its transform before the top's, and the
 * others after. */
typedef struct ID3DXMatrixStack ID3DXMatrixStack, *LPD3DXMATRIXSTACK;
D3D9_INTERFACE_ID(ID3DXMatrixStack, 0xc7885ba7, 0xf990, 0x4fe7, 0x92, 0x2d, 0x85, 0x15, 0xe4, 0x77, 0xdd, 0x85)

#define INTERFACE ID3DXMatrixStack
DECLARE_INTERFACE_(ID3DXMatrixStack, IUnknown) {
    D3D9_UNKNOWN_METHODS
    STDMETHOD(Pop)(THIS) PURE;
    STDMETHOD(Push)(THIS) PURE;
    STDMETHOD(LoadIdentity)(THIS) PURE;
    STDMETHOD(LoadMatrix)(THIS_ const D3DXMATRIX *matrix) PURE;
    STDMETHOD(MultMatrix)(THIS_ const D3DXMATRIX *matrix) PURE;
    STDMETHOD(MultMatrixLocal)(THIS_ const D3DXMATRIX *matrix) PURE;
    STDMETHOD(RotateAxis)(THIS_ const D3DXVECTOR3 *axis, FLOAT angle) PURE;
    STDMETHOD(RotateAxisLocal)(THIS_ const D3DXVECTOR3 *axis, FLOAT angle) PURE;
    STDMETHOD(RotateYawPitchRoll)(THIS_ FLOAT yaw, FLOAT pitch, FLOAT roll) PURE;
    STDMETHOD(RotateYawPitchRollLocal)(THIS_ FLOAT yaw, FLOAT pitch, FLOAT roll) PURE;
    STDMETHOD(Scale)(THIS_ FLOAT x, FLOAT y, FLOAT z) PURE;
    STDMETHOD(ScaleLocal)(THIS_ FLOAT x, FLOAT y, FLOAT z) PURE;
    STDMETHOD(Translate)(THIS_ FLOAT x, FLOAT y, FLOAT z) PURE;
    STDMETHOD(TranslateLocal)(THIS_ FLOAT x, FLOAT y, FLOAT z) PURE;
    STDMETHOD_(D3DXMATRIX *, GetTop)(THIS) PURE;
};
#undef INTERFACE

#define ID3DXMatrixStack_QueryInterface(p, a, b) D3D9_CALL(p)->QueryInterface(D3D9_SELF_(p) a, b)
#define ID3DXMatrixStack_AddRef(p) D3D9_CALL(p)->AddRef(D3D9_SELF(p))
#define ID3DXMatrixStack_Release(p) D3D9_CALL(p)->Release(D3D9_SELF(p))
#define ID3DXMatrixStack_Pop(p) D3D9_CALL(p)->Pop(D3D9_SELF(p))
#define ID3DXMatrixStack_Push(p) D3D9_CALL(p)->Push(D3D9_SELF(p))
#define ID3DXMatrixStack_LoadIdentity(p) D3D9_CALL(p)->LoadIdentity(D3D9_SELF(p))
#define ID3DXMatrixStack_LoadMatrix(p, a) D3D9_CALL(p)->LoadMatrix(D3D9_SELF_(p) a)
#define ID3DXMatrixStack_MultMatrix(p, a) D3D9_CALL(p)->MultMatrix(D3D9_SELF_(p) a)
#define ID3DXMatrixStack_MultMatrixLocal(p, a) D3D9_CALL(p)->MultMatrixLocal(D3D9_SELF_(p) a)
#define ID3DXMatrixStack_RotateAxis(p, a, b) D3D9_CALL(p)->RotateAxis(D3D9_SELF_(p) a, b)
#define ID3DXMatrixStack_RotateAxisLocal(p, a, b) D3D9_CALL(p)->RotateAxisLocal(D3D9_SELF_(p) a, b)
#define ID3DXMatrixStack_RotateYawPitchRoll(p, a, b, c) D3D9_CALL(p)->RotateYawPitchRoll(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_RotateYawPitchRollLocal(p, a, b, c) \
    D3D9_CALL(p)->RotateYawPitchRollLocal(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_Scale(p, a, b, c) D3D9_CALL(p)->Scale(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_ScaleLocal(p, a, b, c) D3D9_CALL(p)->ScaleLocal(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_Translate(p, a, b, c) D3D9_CALL(p)->Translate(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_TranslateLocal(p, a, b, c) D3D9_CALL(p)->TranslateLocal(D3D9_SELF_(p) a, b, c)
#define ID3DXMatrixStack_GetTop(p) D3D9_CALL(p)->GetTop(D3D9_SELF(p))

#ifdef __cplusplus
extern "C" {
#endif

HRESULT WINAPI D3DXCreateMatrixStack(DWORD flags, ID3DXMatrixStack **stack);

D3DXFLOAT16 *WINAPI D3DXFloat32To16Array(D3DXFLOAT16 *out, const FLOAT *values, UINT count);
FLOAT *WINAPI D3DXFloat16To32Array(FLOAT *out, const D3DXFLOAT16 *values, UINT count);

/* TransformCoord takes w as 1 and divides by the result's; TransformNormal takes it as 0. Strides are in bytes. */
D3DXVECTOR2 *WINAPI D3DXVec2Normalize(D3DXVECTOR2 *out, const D3DXVECTOR2 *vector);
D3DXVECTOR2 *WINAPI D3DXVec2Hermite(D3DXVECTOR2 *out, const D3DXVECTOR2 *start, const D3DXVECTOR2 *start_tangent,
                                    const D3DXVECTOR2 *end, const D3DXVECTOR2 *end_tangent, FLOAT amount);
D3DXVECTOR2 *WINAPI D3DXVec2CatmullRom(D3DXVECTOR2 *out, const D3DXVECTOR2 *before, const D3DXVECTOR2 *start,
                                       const D3DXVECTOR2 *end, const D3DXVECTOR2 *after, FLOAT amount);
D3DXVECTOR2 *WINAPI D3DXVec2BaryCentric(D3DXVECTOR2 *out, const D3DXVECTOR2 *a, const D3DXVECTOR2 *b,
                                        const D3DXVECTOR2 *c, FLOAT toward_b, FLOAT toward_c);
D3DXVECTOR4 *WINAPI D3DXVec2Transform(D3DXVECTOR4 *out, const D3DXVECTOR2 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR4 *WINAPI D3DXVec2TransformArray(D3DXVECTOR4 *out, UINT out_stride, const D3DXVECTOR2 *vectors, UINT stride,
                                           const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR2 *WINAPI D3DXVec2TransformCoord(D3DXVECTOR2 *out, const D3DXVECTOR2 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR2 *WINAPI D3DXVec2TransformCoordArray(D3DXVECTOR2 *out, UINT out_stride, const D3DXVECTOR2 *vectors,
                                                UINT stride, const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR2 *WINAPI D3DXVec2TransformNormal(D3DXVECTOR2 *out, const D3DXVECTOR2 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR2 *WINAPI D3DXVec2TransformNormalArray(D3DXVECTOR2 *out, UINT out_stride, const D3DXVECTOR2 *vectors,
                                                 UINT stride, const D3DXMATRIX *matrix, UINT count);

D3DXVECTOR3 *WINAPI D3DXVec3Normalize(D3DXVECTOR3 *out, const D3DXVECTOR3 *vector);
D3DXVECTOR3 *WINAPI D3DXVec3Hermite(D3DXVECTOR3 *out, const D3DXVECTOR3 *start, const D3DXVECTOR3 *start_tangent,
                                    const D3DXVECTOR3 *end, const D3DXVECTOR3 *end_tangent, FLOAT amount);
D3DXVECTOR3 *WINAPI D3DXVec3CatmullRom(D3DXVECTOR3 *out, const D3DXVECTOR3 *before, const D3DXVECTOR3 *start,
                                       const D3DXVECTOR3 *end, const D3DXVECTOR3 *after, FLOAT amount);
D3DXVECTOR3 *WINAPI D3DXVec3BaryCentric(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b,
                                        const D3DXVECTOR3 *c, FLOAT toward_b, FLOAT toward_c);
D3DXVECTOR4 *WINAPI D3DXVec3Transform(D3DXVECTOR4 *out, const D3DXVECTOR3 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR4 *WINAPI D3DXVec3TransformArray(D3DXVECTOR4 *out, UINT out_stride, const D3DXVECTOR3 *vectors, UINT stride,
                                           const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR3 *WINAPI D3DXVec3TransformCoord(D3DXVECTOR3 *out, const D3DXVECTOR3 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR3 *WINAPI D3DXVec3TransformCoordArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *vectors,
                                                UINT stride, const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR3 *WINAPI D3DXVec3TransformNormal(D3DXVECTOR3 *out, const D3DXVECTOR3 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR3 *WINAPI D3DXVec3TransformNormalArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *vectors,
                                                 UINT stride, const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR3 *WINAPI D3DXVec3Project(D3DXVECTOR3 *out, const D3DXVECTOR3 *point, const D3DVIEWPORT9 *viewport,
                                    const D3DXMATRIX *projection, const D3DXMATRIX *view, const D3DXMATRIX *world);
D3DXVECTOR3 *WINAPI D3DXVec3ProjectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *points, UINT stride,
                                         const D3DVIEWPORT9 *viewport, const D3DXMATRIX *projection,
                                         const D3DXMATRIX *view, const D3DXMATRIX *world, UINT count);
D3DXVECTOR3 *WINAPI D3DXVec3Unproject(D3DXVECTOR3 *out, const D3DXVECTOR3 *point, const D3DVIEWPORT9 *viewport,
                                      const D3DXMATRIX *projection, const D3DXMATRIX *view, const D3DXMATRIX *world);
D3DXVECTOR3 *WINAPI D3DXVec3UnprojectArray(D3DXVECTOR3 *out, UINT out_stride, const D3DXVECTOR3 *points, UINT stride,
                                           const D3DVIEWPORT9 *viewport, const D3DXMATRIX *projection,
                                           const D3DXMATRIX *view, const D3DXMATRIX *world, UINT count);

D3DXVECTOR4 *WINAPI D3DXVec4Normalize(D3DXVECTOR4 *out, const D3DXVECTOR4 *vector);
D3DXVECTOR4 *WINAPI D3DXVec4Hermite(D3DXVECTOR4 *out, const D3DXVECTOR4 *start, const D3DXVECTOR4 *start_tangent,
                                    const D3DXVECTOR4 *end, const D3DXVECTOR4 *end_tangent, FLOAT amount);
D3DXVECTOR4 *WINAPI D3DXVec4CatmullRom(D3DXVECTOR4 *out, const D3DXVECTOR4 *before, const D3DXVECTOR4 *start,
                                       const D3DXVECTOR4 *end, const D3DXVECTOR4 *after, FLOAT amount);
D3DXVECTOR4 *WINAPI D3DXVec4BaryCentric(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b,
                                        const D3DXVECTOR4 *c, FLOAT toward_b, FLOAT toward_c);
D3DXVECTOR4 *WINAPI D3DXVec4Transform(D3DXVECTOR4 *out, const D3DXVECTOR4 *vector, const D3DXMATRIX *matrix);
D3DXVECTOR4 *WINAPI D3DXVec4TransformArray(D3DXVECTOR4 *out, UINT out_stride, const D3DXVECTOR4 *vectors, UINT stride,
                                           const D3DXMATRIX *matrix, UINT count);
D3DXVECTOR4 *WINAPI D3DXVec4Cross(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b, const D3DXVECTOR4 *c);

FLOAT WINAPI D3DXMatrixDeterminant(const D3DXMATRIX *matrix);
D3DXMATRIX *WINAPI D3DXMatrixTranspose(D3DXMATRIX *out, const D3DXMATRIX *matrix);
D3DXMATRIX *WINAPI D3DXMatrixMultiply(D3DXMATRIX *out, const D3DXMATRIX *first, const D3DXMATRIX *second);
D3DXMATRIX *WINAPI D3DXMatrixMultiplyTranspose(D3DXMATRIX *out, const D3DXMATRIX *first, const D3DXMATRIX *second);
/* Returns NULL, and writes nothing, if there is no inverse. */
D3DXMATRIX *WINAPI D3DXMatrixInverse(D3DXMATRIX *out, FLOAT *determinant, const D3DXMATRIX *matrix);
HRESULT WINAPI D3DXMatrixDecompose(D3DXVECTOR3 *scale, D3DXQUATERNION *rotation, D3DXVECTOR3 *translation,
                                   const D3DXMATRIX *matrix);
D3DXMATRIX *WINAPI D3DXMatrixScaling(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z);
D3DXMATRIX *WINAPI D3DXMatrixTranslation(D3DXMATRIX *out, FLOAT x, FLOAT y, FLOAT z);
D3DXMATRIX *WINAPI D3DXMatrixRotationX(D3DXMATRIX *out, FLOAT angle);
D3DXMATRIX *WINAPI D3DXMatrixRotationY(D3DXMATRIX *out, FLOAT angle);
D3DXMATRIX *WINAPI D3DXMatrixRotationZ(D3DXMATRIX *out, FLOAT angle);
D3DXMATRIX *WINAPI D3DXMatrixRotationAxis(D3DXMATRIX *out, const D3DXVECTOR3 *axis, FLOAT angle);
D3DXMATRIX *WINAPI D3DXMatrixRotationQuaternion(D3DXMATRIX *out, const D3DXQUATERNION *rotation);
D3DXMATRIX *WINAPI D3DXMatrixRotationYawPitchRoll(D3DXMATRIX *out, FLOAT yaw, FLOAT pitch, FLOAT roll);
D3DXMATRIX *WINAPI D3DXMatrixShadow(D3DXMATRIX *out, const D3DXVECTOR4 *light, const D3DXPLANE *plane);
D3DXMATRIX *WINAPI D3DXMatrixReflect(D3DXMATRIX *out, const D3DXPLANE *plane);

/* A step whose argument is NULL is left out. */
D3DXMATRIX *WINAPI D3DXMatrixTransformation(D3DXMATRIX *out, const D3DXVECTOR3 *scaling_center,
                                            const D3DXQUATERNION *scaling_rotation, const D3DXVECTOR3 *scaling,
                                            const D3DXVECTOR3 *rotation_center, const D3DXQUATERNION *rotation,
                                            const D3DXVECTOR3 *translation);
D3DXMATRIX *WINAPI D3DXMatrixTransformation2D(D3DXMATRIX *out, const D3DXVECTOR2 *scaling_center,
                                              FLOAT scaling_rotation, const D3DXVECTOR2 *scaling,
                                              const D3DXVECTOR2 *rotation_center, FLOAT rotation,
                                              const D3DXVECTOR2 *translation);
D3DXMATRIX *WINAPI D3DXMatrixAffineTransformation(D3DXMATRIX *out, FLOAT scaling, const D3DXVECTOR3 *rotation_center,
                                                  const D3DXQUATERNION *rotation, const D3DXVECTOR3 *translation);
D3DXMATRIX *WINAPI D3DXMatrixAffineTransformation2D(D3DXMATRIX *out, FLOAT scaling, const D3DXVECTOR2 *rotation_center,
                                                    FLOAT rotation, const D3DXVECTOR2 *translation);

D3DXMATRIX *WINAPI D3DXMatrixLookAtLH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *target,
                                      const D3DXVECTOR3 *up);
D3DXMATRIX *WINAPI D3DXMatrixLookAtRH(D3DXMATRIX *out, const D3DXVECTOR3 *eye, const D3DXVECTOR3 *target,
                                      const D3DXVECTOR3 *up);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveFovLH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveFovRH(D3DXMATRIX *out, FLOAT fov_y, FLOAT aspect, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                                    FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixPerspectiveOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                                    FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixOrthoLH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixOrthoRH(D3DXMATRIX *out, FLOAT width, FLOAT height, FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixOrthoOffCenterLH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                              FLOAT z_near, FLOAT z_far);
D3DXMATRIX *WINAPI D3DXMatrixOrthoOffCenterRH(D3DXMATRIX *out, FLOAT left, FLOAT right, FLOAT bottom, FLOAT top,
                                              FLOAT z_near, FLOAT z_far);

void WINAPI D3DXQuaternionToAxisAngle(const D3DXQUATERNION *rotation, D3DXVECTOR3 *axis, FLOAT *angle);
D3DXQUATERNION *WINAPI D3DXQuaternionRotationMatrix(D3DXQUATERNION *out, const D3DXMATRIX *matrix);
D3DXQUATERNION *WINAPI D3DXQuaternionRotationAxis(D3DXQUATERNION *out, const D3DXVECTOR3 *axis, FLOAT angle);
D3DXQUATERNION *WINAPI D3DXQuaternionRotationYawPitchRoll(D3DXQUATERNION *out, FLOAT yaw, FLOAT pitch, FLOAT roll);
D3DXQUATERNION *WINAPI D3DXQuaternionMultiply(D3DXQUATERNION *out, const D3DXQUATERNION *first,
                                              const D3DXQUATERNION *second);
D3DXQUATERNION *WINAPI D3DXQuaternionNormalize(D3DXQUATERNION *out, const D3DXQUATERNION *quaternion);
D3DXQUATERNION *WINAPI D3DXQuaternionInverse(D3DXQUATERNION *out, const D3DXQUATERNION *quaternion);
D3DXQUATERNION *WINAPI D3DXQuaternionLn(D3DXQUATERNION *out, const D3DXQUATERNION *quaternion);
D3DXQUATERNION *WINAPI D3DXQuaternionExp(D3DXQUATERNION *out, const D3DXQUATERNION *quaternion);
D3DXQUATERNION *WINAPI D3DXQuaternionSlerp(D3DXQUATERNION *out, const D3DXQUATERNION *start, const D3DXQUATERNION *end,
                                           FLOAT amount);
D3DXQUATERNION *WINAPI D3DXQuaternionSquad(D3DXQUATERNION *out, const D3DXQUATERNION *start,
                                           const D3DXQUATERNION *start_control, const D3DXQUATERNION *end_control,
                                           const D3DXQUATERNION *end, FLOAT amount);
void WINAPI D3DXQuaternionSquadSetup(D3DXQUATERNION *start_control, D3DXQUATERNION *end_control,
                                     D3DXQUATERNION *end_out, const D3DXQUATERNION *before, const D3DXQUATERNION *start,
                                     const D3DXQUATERNION *end, const D3DXQUATERNION *after);
D3DXQUATERNION *WINAPI D3DXQuaternionBaryCentric(D3DXQUATERNION *out, const D3DXQUATERNION *a, const D3DXQUATERNION *b,
                                                 const D3DXQUATERNION *c, FLOAT toward_b, FLOAT toward_c);

D3DXPLANE *WINAPI D3DXPlaneNormalize(D3DXPLANE *out, const D3DXPLANE *plane);
D3DXPLANE *WINAPI D3DXPlaneFromPointNormal(D3DXPLANE *out, const D3DXVECTOR3 *point, const D3DXVECTOR3 *normal);
D3DXPLANE *WINAPI D3DXPlaneFromPoints(D3DXPLANE *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b, const D3DXVECTOR3 *c);
/* Returns NULL if the line through the two points is parallel to the plane. */
D3DXVECTOR3 *WINAPI D3DXPlaneIntersectLine(D3DXVECTOR3 *out, const D3DXPLANE *plane, const D3DXVECTOR3 *a,
                                           const D3DXVECTOR3 *b);
/* The matrix is the inverse transpose of the one that moves points. */
D3DXPLANE *WINAPI D3DXPlaneTransform(D3DXPLANE *out, const D3DXPLANE *plane, const D3DXMATRIX *matrix);
D3DXPLANE *WINAPI D3DXPlaneTransformArray(D3DXPLANE *out, UINT out_stride, const D3DXPLANE *planes, UINT stride,
                                          const D3DXMATRIX *matrix, UINT count);

D3DXCOLOR *WINAPI D3DXColorAdjustSaturation(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT saturation);
D3DXCOLOR *WINAPI D3DXColorAdjustContrast(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT contrast);
FLOAT WINAPI D3DXFresnelTerm(FLOAT cosine, FLOAT refraction_index);

/* Spherical harmonics. A function of order n has n * n coefficients. green_out and blue_out may be NULL. */
FLOAT *WINAPI D3DXSHEvalDirection(FLOAT *out, UINT order, const D3DXVECTOR3 *direction);
FLOAT *WINAPI D3DXSHRotate(FLOAT *out, UINT order, const D3DXMATRIX *matrix, const FLOAT *function);
FLOAT *WINAPI D3DXSHRotateZ(FLOAT *out, UINT order, FLOAT angle, const FLOAT *function);
FLOAT *WINAPI D3DXSHAdd(FLOAT *out, UINT order, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHScale(FLOAT *out, UINT order, const FLOAT *function, FLOAT factor);
FLOAT WINAPI D3DXSHDot(UINT order, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHMultiply2(FLOAT *out, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHMultiply3(FLOAT *out, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHMultiply4(FLOAT *out, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHMultiply5(FLOAT *out, const FLOAT *a, const FLOAT *b);
FLOAT *WINAPI D3DXSHMultiply6(FLOAT *out, const FLOAT *a, const FLOAT *b);
HRESULT WINAPI D3DXSHEvalDirectionalLight(UINT order, const D3DXVECTOR3 *direction, FLOAT red, FLOAT green, FLOAT blue,
                                          FLOAT *red_out, FLOAT *green_out, FLOAT *blue_out);
HRESULT WINAPI D3DXSHEvalSphericalLight(UINT order, const D3DXVECTOR3 *position, FLOAT radius, FLOAT red, FLOAT green,
                                        FLOAT blue, FLOAT *red_out, FLOAT *green_out, FLOAT *blue_out);
HRESULT WINAPI D3DXSHEvalConeLight(UINT order, const D3DXVECTOR3 *direction, FLOAT angle, FLOAT red, FLOAT green,
                                   FLOAT blue, FLOAT *red_out, FLOAT *green_out, FLOAT *blue_out);
HRESULT WINAPI D3DXSHEvalHemisphereLight(UINT order, const D3DXVECTOR3 *direction, D3DXCOLOR top, D3DXCOLOR bottom,
                                         FLOAT *red_out, FLOAT *green_out, FLOAT *blue_out);
HRESULT WINAPI D3DXSHProjectCubeMap(UINT order, IDirect3DCubeTexture9 *texture, FLOAT *red_out, FLOAT *green_out,
                                    FLOAT *blue_out);

#ifdef __cplusplus
}
#endif

#ifndef D3D9_WGPU_BINDGEN
#include "d3dx9math.inl"
#endif

#endif
