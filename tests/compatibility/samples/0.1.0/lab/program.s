.syntax unified; .thumb; .global mix, branch; .type mix, %function; .type branch, %function
mix: ldr r2, [r0]; ldr r3, [r0, #4]; eors r2, r3; str r2, [r1]; bx lr
.size mix, . - mix
branch: ldr r0, [r0]; cbz r0, 1f; nop; 1: bx lr
.size branch, . - branch
