//go:build !noasm

#include "go_asm.h"
#include "textflag.h"

// func moveAVX2(f *factors, gradient, weights, start, mean, square []float64)
TEXT ·moveAVX2(SB), NOSPLIT, $0-128
	MOVQ         f+0(FP), AX
	VBROADCASTSD factors_share(AX), Y4
	VBROADCASTSD factors_decay(AX), Y5
	VBROADCASTSD factors_rate(AX), Y6
	VBROADCASTSD factors_beta1(AX), Y7
	VBROADCASTSD factors_fresh1(AX), Y8
	VBROADCASTSD factors_beta2(AX), Y9
	VBROADCASTSD factors_fresh2(AX), Y10
	VBROADCASTSD factors_epsilon(AX), Y11
	MOVQ         gradient_base+8(FP), SI
	MOVQ         gradient_len+16(FP), CX
	MOVQ         weights_base+32(FP), DI
	MOVQ         start_base+56(FP), R8
	MOVQ         mean_base+80(FP), R9
	MOVQ         square_base+104(FP), R10

next:
	SUBQ $4, CX
	JLT  done

	// Y0 is the weight, and Y1 its gradient.
	VMOVUPD (DI)(CX*8), Y0
	VSUBPD  (R8)(CX*8), Y0, Y2
	VMULPD  Y5, Y2, Y2
	VMULPD  (SI)(CX*8), Y4, Y1
	VADDPD  Y2, Y1, Y1

	// Y2 is the mean.
	VMULPD  (R9)(CX*8), Y7, Y2
	VMULPD  Y8, Y1, Y3
	VADDPD  Y3, Y2, Y2
	VMOVUPD Y2, (R9)(CX*8)

	// Y3 is the square.
	VMULPD  Y10, Y1, Y3
	VMULPD  Y3, Y1, Y1
	VMULPD  (R10)(CX*8), Y9, Y3
	VADDPD  Y1, Y3, Y3
	VMOVUPD Y3, (R10)(CX*8)

	VSQRTPD Y3, Y3
	VADDPD  Y11, Y3, Y3
	VMULPD  Y6, Y2, Y2
	VDIVPD  Y3, Y2, Y2
	VSUBPD  Y2, Y0, Y0
	VMOVUPD Y0, (DI)(CX*8)
	JMP     next

done:
	VZEROUPPER
	RET
