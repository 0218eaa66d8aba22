/* Stands in for the Direct3D headers: the types that OpenCL's declarations and queries name. */
#pragma once

typedef void *HANDLE;
typedef unsigned int UINT;
typedef int D3DFORMAT;   /* an enum */
typedef int DXGI_FORMAT; /* an enum */

typedef struct IDirect3DResource9 IDirect3DResource9;
typedef struct IDirect3DSurface9 IDirect3DSurface9;
typedef struct ID3D10Buffer ID3D10Buffer;
typedef struct ID3D10Resource ID3D10Resource;
typedef struct ID3D10Texture2D ID3D10Texture2D;
typedef struct ID3D10Texture3D ID3D10Texture3D;
typedef struct ID3D11Buffer ID3D11Buffer;
typedef struct ID3D11Resource ID3D11Resource;
typedef struct ID3D11Texture2D ID3D11Texture2D;
typedef struct ID3D11Texture3D ID3D11Texture3D;
