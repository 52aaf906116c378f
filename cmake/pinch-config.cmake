# For find_package(pinch): pinch::pinch is the static library, and pinch::shared the shared one.
# COMPONENTS shared insists on the second, which not every installation has.

include("${CMAKE_CURRENT_LIST_DIR}/pinch-targets.cmake")

foreach(pinch_component IN LISTS pinch_FIND_COMPONENTS)
  if(TARGET pinch::${pinch_component})
    set(pinch_${pinch_component}_FOUND TRUE)
  elseif(pinch_FIND_REQUIRED_${pinch_component})
    set(pinch_FOUND FALSE)
    set(pinch_NOT_FOUND_MESSAGE "This installation has no pinch::${pinch_component}.")
  endif()
endforeach()
unset(pinch_component)
