/* The part of D3DX's math that is compiled into the program. A NULL argument gives NULL or 0. */
#ifndef __D3DX9MATH_INL__
#define __D3DX9MATH_INL__

#ifdef __cplusplus
#define D3DX_INLINE inline
extern "C++" {

inline D3DXFLOAT16::D3DXFLOAT16(FLOAT number) { D3DXFloat32To16Array(this, &number, 1); }

inline D3DXFLOAT16::operator FLOAT() const {
    FLOAT number;
    D3DXFloat16To32Array(&number, this, 1);
    return number;
}

inline D3DXMATRIX D3DXMATRIX::operator*(const D3DXMATRIX &other) const {
    D3DXMATRIX product;
    D3DXMatrixMultiply(&product, this, &other);
    return product;
}

inline D3DXQUATERNION D3DXQUATERNION::operator*(const D3DXQUATERNION &other) const {
    D3DXQUATERNION product;
    D3DXQuaternionMultiply(&product, this, &other);
    return product;
}
#else
#define D3DX_INLINE static __inline__
#endif

D3DX_INLINE FLOAT D3DXVec2Dot(const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    return a && b ? a->x * b->x + a->y * b->y : 0.0f;
}

D3DX_INLINE FLOAT D3DXVec2LengthSq(const D3DXVECTOR2 *vector) {
    return D3DXVec2Dot(vector, vector);
}

D3DX_INLINE FLOAT D3DXVec2Length(const D3DXVECTOR2 *vector) {
    return sqrtf(D3DXVec2LengthSq(vector));
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Add(D3DXVECTOR2 *out, const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x + b->x;
    out->y = a->y + b->y;
    return out;
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Subtract(D3DXVECTOR2 *out, const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x - b->x;
    out->y = a->y - b->y;
    return out;
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Scale(D3DXVECTOR2 *out, const D3DXVECTOR2 *vector, FLOAT factor) {
    if (!out || !vector) return NULL;
    out->x = vector->x * factor;
    out->y = vector->y * factor;
    return out;
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Lerp(D3DXVECTOR2 *out, const D3DXVECTOR2 *start, const D3DXVECTOR2 *end,
                                      FLOAT amount) {
    if (!out || !start || !end) return NULL;
    out->x = start->x + amount * (end->x - start->x);
    out->y = start->y + amount * (end->y - start->y);
    return out;
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Minimize(D3DXVECTOR2 *out, const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x < b->x ? a->x : b->x;
    out->y = a->y < b->y ? a->y : b->y;
    return out;
}

D3DX_INLINE D3DXVECTOR2 *D3DXVec2Maximize(D3DXVECTOR2 *out, const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x > b->x ? a->x : b->x;
    out->y = a->y > b->y ? a->y : b->y;
    return out;
}

D3DX_INLINE FLOAT D3DXVec2CCW(const D3DXVECTOR2 *a, const D3DXVECTOR2 *b) {
    return a && b ? a->x * b->y - a->y * b->x : 0.0f;
}

D3DX_INLINE FLOAT D3DXVec3Dot(const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    return a && b ? a->x * b->x + a->y * b->y + a->z * b->z : 0.0f;
}

D3DX_INLINE FLOAT D3DXVec3LengthSq(const D3DXVECTOR3 *vector) {
    return D3DXVec3Dot(vector, vector);
}

D3DX_INLINE FLOAT D3DXVec3Length(const D3DXVECTOR3 *vector) {
    return sqrtf(D3DXVec3LengthSq(vector));
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Add(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x + b->x;
    out->y = a->y + b->y;
    out->z = a->z + b->z;
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Subtract(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x - b->x;
    out->y = a->y - b->y;
    out->z = a->z - b->z;
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Scale(D3DXVECTOR3 *out, const D3DXVECTOR3 *vector, FLOAT factor) {
    if (!out || !vector) return NULL;
    out->x = vector->x * factor;
    out->y = vector->y * factor;
    out->z = vector->z * factor;
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Lerp(D3DXVECTOR3 *out, const D3DXVECTOR3 *start, const D3DXVECTOR3 *end,
                                      FLOAT amount) {
    if (!out || !start || !end) return NULL;
    out->x = start->x + amount * (end->x - start->x);
    out->y = start->y + amount * (end->y - start->y);
    out->z = start->z + amount * (end->z - start->z);
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Minimize(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x < b->x ? a->x : b->x;
    out->y = a->y < b->y ? a->y : b->y;
    out->z = a->z < b->z ? a->z : b->z;
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Maximize(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x > b->x ? a->x : b->x;
    out->y = a->y > b->y ? a->y : b->y;
    out->z = a->z > b->z ? a->z : b->z;
    return out;
}

D3DX_INLINE D3DXVECTOR3 *D3DXVec3Cross(D3DXVECTOR3 *out, const D3DXVECTOR3 *a, const D3DXVECTOR3 *b) {
    D3DXVECTOR3 product;
    if (!out || !a || !b) return NULL;
    product.x = a->y * b->z - a->z * b->y;
    product.y = a->z * b->x - a->x * b->z;
    product.z = a->x * b->y - a->y * b->x;
    *out = product;
    return out;
}

D3DX_INLINE FLOAT D3DXVec4Dot(const D3DXVECTOR4 *a, const D3DXVECTOR4 *b) {
    return a && b ? a->x * b->x + a->y * b->y + a->z * b->z + a->w * b->w : 0.0f;
}

D3DX_INLINE FLOAT D3DXVec4LengthSq(const D3DXVECTOR4 *vector) {
    return D3DXVec4Dot(vector, vector);
}

D3DX_INLINE FLOAT D3DXVec4Length(const D3DXVECTOR4 *vector) {
    return sqrtf(D3DXVec4LengthSq(vector));
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Add(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x + b->x;
    out->y = a->y + b->y;
    out->z = a->z + b->z;
    out->w = a->w + b->w;
    return out;
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Subtract(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x - b->x;
    out->y = a->y - b->y;
    out->z = a->z - b->z;
    out->w = a->w - b->w;
    return out;
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Scale(D3DXVECTOR4 *out, const D3DXVECTOR4 *vector, FLOAT factor) {
    if (!out || !vector) return NULL;
    out->x = vector->x * factor;
    out->y = vector->y * factor;
    out->z = vector->z * factor;
    out->w = vector->w * factor;
    return out;
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Lerp(D3DXVECTOR4 *out, const D3DXVECTOR4 *start, const D3DXVECTOR4 *end,
                                      FLOAT amount) {
    if (!out || !start || !end) return NULL;
    out->x = start->x + amount * (end->x - start->x);
    out->y = start->y + amount * (end->y - start->y);
    out->z = start->z + amount * (end->z - start->z);
    out->w = start->w + amount * (end->w - start->w);
    return out;
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Minimize(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x < b->x ? a->x : b->x;
    out->y = a->y < b->y ? a->y : b->y;
    out->z = a->z < b->z ? a->z : b->z;
    out->w = a->w < b->w ? a->w : b->w;
    return out;
}

D3DX_INLINE D3DXVECTOR4 *D3DXVec4Maximize(D3DXVECTOR4 *out, const D3DXVECTOR4 *a, const D3DXVECTOR4 *b) {
    if (!out || !a || !b) return NULL;
    out->x = a->x > b->x ? a->x : b->x;
    out->y = a->y > b->y ? a->y : b->y;
    out->z = a->z > b->z ? a->z : b->z;
    out->w = a->w > b->w ? a->w : b->w;
    return out;
}

D3DX_INLINE D3DXMATRIX *D3DXMatrixIdentity(D3DXMATRIX *out) {
    int i;
    if (!out) return NULL;
    for (i = 0; i < 16; i++) out->m[i / 4][i % 4] = i / 4 == i % 4 ? 1.0f : 0.0f;
    return out;
}

D3DX_INLINE BOOL D3DXMatrixIsIdentity(const D3DXMATRIX *matrix) {
    int i;
    if (!matrix) return FALSE;
    for (i = 0; i < 16; i++) {
        if (matrix->m[i / 4][i % 4] != (i / 4 == i % 4 ? 1.0f : 0.0f)) return FALSE;
    }
    return TRUE;
}

D3DX_INLINE FLOAT D3DXQuaternionDot(const D3DXQUATERNION *a, const D3DXQUATERNION *b) {
    return a && b ? a->x * b->x + a->y * b->y + a->z * b->z + a->w * b->w : 0.0f;
}

D3DX_INLINE FLOAT D3DXQuaternionLengthSq(const D3DXQUATERNION *quaternion) {
    return D3DXQuaternionDot(quaternion, quaternion);
}

D3DX_INLINE FLOAT D3DXQuaternionLength(const D3DXQUATERNION *quaternion) {
    return sqrtf(D3DXQuaternionLengthSq(quaternion));
}

D3DX_INLINE D3DXQUATERNION *D3DXQuaternionIdentity(D3DXQUATERNION *out) {
    if (!out) return NULL;
    out->x = out->y = out->z = 0.0f;
    out->w = 1.0f;
    return out;
}

D3DX_INLINE BOOL D3DXQuaternionIsIdentity(const D3DXQUATERNION *rotation) {
    return rotation && rotation->x == 0.0f && rotation->y == 0.0f && rotation->z == 0.0f && rotation->w == 1.0f;
}

D3DX_INLINE D3DXQUATERNION *D3DXQuaternionConjugate(D3DXQUATERNION *out, const D3DXQUATERNION *quaternion) {
    if (!out || !quaternion) return NULL;
    out->x = -quaternion->x;
    out->y = -quaternion->y;
    out->z = -quaternion->z;
    out->w = quaternion->w;
    return out;
}

D3DX_INLINE FLOAT D3DXPlaneDot(const D3DXPLANE *plane, const D3DXVECTOR4 *vector) {
    if (!plane || !vector) return 0.0f;
    return plane->a * vector->x + plane->b * vector->y + plane->c * vector->z + plane->d * vector->w;
}

D3DX_INLINE FLOAT D3DXPlaneDotNormal(const D3DXPLANE *plane, const D3DXVECTOR3 *normal) {
    return plane && normal ? plane->a * normal->x + plane->b * normal->y + plane->c * normal->z : 0.0f;
}

D3DX_INLINE FLOAT D3DXPlaneDotCoord(const D3DXPLANE *plane, const D3DXVECTOR3 *point) {
    return plane && point ? D3DXPlaneDotNormal(plane, point) + plane->d : 0.0f;
}

D3DX_INLINE D3DXPLANE *D3DXPlaneScale(D3DXPLANE *out, const D3DXPLANE *plane, FLOAT factor) {
    if (!out || !plane) return NULL;
    out->a = plane->a * factor;
    out->b = plane->b * factor;
    out->c = plane->c * factor;
    out->d = plane->d * factor;
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorAdd(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b) {
    if (!out || !a || !b) return NULL;
    out->r = a->r + b->r;
    out->g = a->g + b->g;
    out->b = a->b + b->b;
    out->a = a->a + b->a;
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorSubtract(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b) {
    if (!out || !a || !b) return NULL;
    out->r = a->r - b->r;
    out->g = a->g - b->g;
    out->b = a->b - b->b;
    out->a = a->a - b->a;
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorScale(D3DXCOLOR *out, const D3DXCOLOR *color, FLOAT factor) {
    if (!out || !color) return NULL;
    out->r = color->r * factor;
    out->g = color->g * factor;
    out->b = color->b * factor;
    out->a = color->a * factor;
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorLerp(D3DXCOLOR *out, const D3DXCOLOR *start, const D3DXCOLOR *end, FLOAT amount) {
    if (!out || !start || !end) return NULL;
    out->r = start->r + amount * (end->r - start->r);
    out->g = start->g + amount * (end->g - start->g);
    out->b = start->b + amount * (end->b - start->b);
    out->a = start->a + amount * (end->a - start->a);
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorModulate(D3DXCOLOR *out, const D3DXCOLOR *a, const D3DXCOLOR *b) {
    if (!out || !a || !b) return NULL;
    out->r = a->r * b->r;
    out->g = a->g * b->g;
    out->b = a->b * b->b;
    out->a = a->a * b->a;
    return out;
}

D3DX_INLINE D3DXCOLOR *D3DXColorNegative(D3DXCOLOR *out, const D3DXCOLOR *color) {
    if (!out || !color) return NULL;
    out->r = 1.0f - color->r;
    out->g = 1.0f - color->g;
    out->b = 1.0f - color->b;
    out->a = color->a;
    return out;
}

#ifdef __cplusplus
}
#endif

#endif
