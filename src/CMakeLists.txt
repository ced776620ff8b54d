# For add_subdirectory(flagtext/src), or FetchContent with SOURCE_SUBDIR src. It gives flagtext::flagtext, which is
# static unless BUILD_SHARED_LIBS is on. A static one is also flagtext::static. To build it alone: cmake -S src -B FOLDER.
cmake_minimum_required(VERSION 3.12...3.25)
project(flagtext LANGUAGES C)

get_filename_component(include_dir "${CMAKE_CURRENT_SOURCE_DIR}/../include" ABSOLUTE)
file(STRINGS "${include_dir}/flagtext/flagtext.h" defines REGEX "^#define FLAGTEXT_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version_parts "${defines}")
list(GET version_parts 0 major)
list(JOIN version_parts "." version)

# By default, a static library can be linked into a shared one. A shared one has no choice, which an older CMake ignores.
if(BUILD_SHARED_LIBS OR NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

if(NOT CMAKE_C_STANDARD OR CMAKE_C_STANDARD MATCHES "^(90|99)$")
  set(CMAKE_C_STANDARD 11)
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(flagtext ${sources})
add_library(flagtext::flagtext ALIAS flagtext)
if(NOT BUILD_SHARED_LIBS)
  add_library(flagtext::static ALIAS flagtext)
endif()
target_include_directories(flagtext PUBLIC "$<BUILD_INTERFACE:${include_dir}>")
# The headers' macros need C11. CMake fails on that feature where C is not enabled, or with a compiler that it knows
# little of, such as tcc. In both cases it has no version of the C compiler.
target_compile_features(flagtext INTERFACE "$<$<BOOL:$<C_COMPILER_VERSION>>:c_std_11>")
set_target_properties(flagtext PROPERTIES
  C_STANDARD_REQUIRED ON
  C_VISIBILITY_PRESET hidden
  DEFINE_SYMBOL FLAGTEXT_BUILD_SHARED
  VERSION ${version}
  SOVERSION ${major})
if(MSVC AND CMAKE_C_STANDARD EQUAL 11) # An older CMake does not pass C_STANDARD on to it.
  target_compile_options(flagtext PRIVATE /std:c11)
elseif(NOT MSVC AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # With --gc-sections, a program then takes only what it uses.
  target_compile_options(flagtext PRIVATE -ffunction-sections -fdata-sections)
endif()

# A static library is already inside the parent's programs. A parent that exports a library which links it turns this on.
set(install_by_default OFF)
if(BUILD_SHARED_LIBS OR CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(install_by_default ON)
endif()
option(FLAGTEXT_INSTALL "Install flagtext's library, headers and package files" ${install_by_default})
if(FLAGTEXT_INSTALL)
  include("${CMAKE_CURRENT_SOURCE_DIR}/package/install.cmake")
endif()
