(* Two machines that Frama-C lacks. It has no __int128, so the first gives that width to long long,
   which the library does not use where long has 64 bits. *)
let () =
  File.new_machdep "bits64"
    { Machdeps.gcc_x86_64 with Cil_types.sizeof_longlong = 16; alignof_longlong = 16 };
  File.new_machdep "bits16"
    { Machdeps.gcc_x86_16 with Cil_types.sizeof_ptr = 2; alignof_ptr = 2; ptrdiff_t = "int" }
