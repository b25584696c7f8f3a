//go:build !noasm

#include "textflag.h"

// func dotAVX2(a, b []float64) float64
TEXT ·dotAVX2(SB), NOSPLIT, $0-56
	MOVQ   a_base+0(FP), SI
	MOVQ   a_len+8(FP), CX
	MOVQ   b_base+24(FP), DI
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	SUBQ   $8, CX
	JL     reduce

eight:
	VMOVUPD (SI), Y2
	VMOVUPD 32(SI), Y3
	VMULPD  (DI), Y2, Y2
	VMULPD  32(DI), Y3, Y3
	VADDPD  Y2, Y0, Y0
	VADDPD  Y3, Y1, Y1
	ADDQ    $64, SI
	ADDQ    $64, DI
	SUBQ    $8, CX
	JGE     eight

reduce:
	VADDPD       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPD       X1, X0, X0
	VHADDPD      X0, X0, X0
	ADDQ         $8, CX
	JZ           done

one:
	VMOVSD (SI), X2
	VMULSD (DI), X2, X2
	VADDSD X2, X0, X0
	ADDQ   $8, SI
	ADDQ   $8, DI
	DECQ   CX
	JNZ    one

done:
	VZEROUPPER
	MOVSD X0, ret+48(FP)
	RET

// func addScaledAVX2(y []float64, k float64, x []float64)
TEXT ·addScaledAVX2(SB), NOSPLIT, $0-56
	MOVQ         y_base+0(FP), DI
	VBROADCASTSD k+24(FP), Y0
	MOVQ         x_base+32(FP), SI
	MOVQ         x_len+40(FP), CX
	SUBQ         $4, CX
	JL           rest

four:
	VMULPD  (SI), Y0, Y1
	VADDPD  (DI), Y1, Y1
	VMOVUPD Y1, (DI)
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $4, CX
	JGE     four

rest:
	ADDQ $4, CX
	JZ   done

one:
	VMULSD (SI), X0, X1
	VADDSD (DI), X1, X1
	VMOVSD X1, (DI)
	ADDQ   $8, SI
	ADDQ   $8, DI
	DECQ   CX
	JNZ    one

done:
	VZEROUPPER
	RET

// SQUARE adds to sum the squared differences of eight rows from Y8.
#define SQUARE(offset, sum) \
	VSUBPS offset(SI), Y8, Y9; \
	VMULPS Y9, Y9, Y9;         \
	VADDPS Y9, sum, sum

// FINISH stores eight distances, and shifts into AX which are below Y8.
#define FINISH(offset, sum) \
	VMOVUPS   sum, offset(DI); \
	VCMPPS    $1, Y8, sum, Y9; \
	VMOVMSKPS Y9, BX;          \
	SHLQ      $8, AX;          \
	ORQ       BX, AX

// func nearerAVX2(distances *lanes, block []lanes, x []float32, bound float32) (below uint64)
TEXT ·nearerAVX2(SB), NOSPLIT, $0-72
	MOVQ   distances+0(FP), DI
	MOVQ   block_base+8(FP), SI
	MOVQ   x_base+32(FP), DX
	MOVQ   x_len+40(FP), CX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	VXORPS Y4, Y4, Y4
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7
	JMP    next

feature:
	VBROADCASTSS (DX), Y8
	SQUARE(0, Y0)
	SQUARE(32, Y1)
	SQUARE(64, Y2)
	SQUARE(96, Y3)
	SQUARE(128, Y4)
	SQUARE(160, Y5)
	SQUARE(192, Y6)
	SQUARE(224, Y7)
	ADDQ $256, SI
	ADDQ $4, DX

next:
	DECQ CX
	JGE  feature

	VBROADCASTSS bound+56(FP), Y8
	FINISH(224, Y7)
	FINISH(192, Y6)
	FINISH(160, Y5)
	FINISH(128, Y4)
	FINISH(96, Y3)
	FINISH(64, Y2)
	FINISH(32, Y1)
	FINISH(0, Y0)
	VZEROUPPER
	MOVQ AX, below+64(FP)
	RET
