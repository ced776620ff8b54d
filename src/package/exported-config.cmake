# What find_package(flagtext) reads after "cmake --install". It gives flagtext::flagtext, the library that was built,
# and flagtext::static if that is a static one.
include("${CMAKE_CURRENT_LIST_DIR}/flagtext-targets.cmake")

get_target_property(_flagtext_type flagtext::flagtext TYPE)
if(_flagtext_type STREQUAL "STATIC_LIBRARY" AND NOT TARGET flagtext::static)
  add_library(flagtext::static INTERFACE IMPORTED)
  set_target_properties(flagtext::static PROPERTIES INTERFACE_LINK_LIBRARIES flagtext::flagtext)
endif()
unset(_flagtext_type)
