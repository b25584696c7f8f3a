//go:build !noasm

#include "textflag.h"

// All routines work on 16 columns at a time, held in Y0 to Y3.
//
//	DI  those columns of z      R8   the bytes in a row
//	SI  those columns of w      R9   the bytes of z still to do
//	BX  the next entry of x     R10  x, and R11 its length
//	CX  the entries left        AX   the entry's row, and Y4 its value

#define START \
	MOVQ z_base+0(FP), DI;   \
	MOVQ z_len+8(FP), R8;    \
	MOVQ w_base+24(FP), SI;  \
	MOVQ x_base+48(FP), R10; \
	MOVQ x_len+56(FP), R11;  \
	SHLQ $3, R8;             \
	MOVQ R8, R9

#define LOAD_STRIP \
	VMOVUPD (DI), Y0;   \
	VMOVUPD 32(DI), Y1; \
	VMOVUPD 64(DI), Y2; \
	VMOVUPD 96(DI), Y3; \
	MOVQ    R10, BX;    \
	MOVQ    R11, CX

#define NEXT_ENTRY \
	MOVQ         (BX), AX;  \
	IMULQ        R8, AX;    \
	ADDQ         SI, AX;    \
	VBROADCASTSD 8(BX), Y4; \
	ADDQ         $16, BX

// A dense x has a float32 for each row in turn.
#define NEXT_VALUE \
	ADDQ         R8, AX;   \
	VBROADCASTSS (BX), X4; \
	VCVTPS2PD    X4, Y4;   \
	ADDQ         $4, BX

#define BEFORE_FIRST_ROW \
	MOVQ SI, AX; \
	SUBQ R8, AX

#define STORE_STRIP \
	VMOVUPD Y0, (DI);   \
	VMOVUPD Y1, 32(DI); \
	VMOVUPD Y2, 64(DI); \
	VMOVUPD Y3, 96(DI)

#define NEXT_STRIP \
	ADDQ $128, DI; \
	ADDQ $128, SI; \
	SUBQ $128, R9

#define GATHER(at, sum) VMULPD at(AX), Y4, Y5; VADDPD Y5, sum, sum
#define SCATTER(at, dz) VMULPD dz, Y4, Y5; VADDPD at(AX), Y5, Y5; VMOVUPD Y5, at(AX)
#define GATHER_ROW GATHER(0, Y0); GATHER(32, Y1); GATHER(64, Y2); GATHER(96, Y3)
#define SCATTER_ROW SCATTER(0, Y0); SCATTER(32, Y1); SCATTER(64, Y2); SCATTER(96, Y3)

// func projectAVX2(z, w []float64, x Vector)
TEXT ·projectAVX2(SB), NOSPLIT, $0-72
	START

strip:
	LOAD_STRIP

entry:
	NEXT_ENTRY
	GATHER_ROW
	DECQ CX
	JNZ  entry
	STORE_STRIP
	NEXT_STRIP
	JNZ  strip
	VZEROUPPER
	RET

// func accumulateAVX2(z, w []float64, x Vector)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-72
	START

strip:
	LOAD_STRIP

entry:
	NEXT_ENTRY
	SCATTER_ROW
	DECQ CX
	JNZ  entry
	NEXT_STRIP
	JNZ  strip
	VZEROUPPER
	RET

// func projectDenseAVX2(z, w []float64, x []float32)
TEXT ·projectDenseAVX2(SB), NOSPLIT, $0-72
	START

strip:
	LOAD_STRIP
	BEFORE_FIRST_ROW

entry:
	NEXT_VALUE
	GATHER_ROW
	DECQ CX
	JNZ  entry
	STORE_STRIP
	NEXT_STRIP
	JNZ  strip
	VZEROUPPER
	RET

// func accumulateDenseAVX2(z, w []float64, x []float32)
TEXT ·accumulateDenseAVX2(SB), NOSPLIT, $0-72
	START

strip:
	LOAD_STRIP
	BEFORE_FIRST_ROW

entry:
	NEXT_VALUE
	SCATTER_ROW
	DECQ CX
	JNZ  entry
	NEXT_STRIP
	JNZ  strip
	VZEROUPPER
	RET
