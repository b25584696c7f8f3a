//go:build !noasm

#include "textflag.h"

// ROWS adds two dimensions of eight rows, times those of the query in Y4, to sums.
#define ROWS(offset, sums) \
	VPMOVSXBW offset(SI), Y5; \
	VPMADDWD  Y4, Y5, Y5;     \
	VPADDD    Y5, sums, sums

// func blockDotsAVX2(dots *[blockRows]int32, block []int8, query []int16)
TEXT ·blockDotsAVX2(SB), NOSPLIT, $0-56
	MOVQ  dots+0(FP), DI
	MOVQ  block_base+8(FP), SI
	MOVQ  query_base+32(FP), BX
	MOVQ  query_len+40(FP), CX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3

pair:
	VPBROADCASTD (BX), Y4
	ROWS(0, Y0)
	ROWS(16, Y1)
	ROWS(32, Y2)
	ROWS(48, Y3)
	ADDQ $64, SI
	ADDQ $4, BX
	SUBQ $2, CX
	JG   pair

	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET
