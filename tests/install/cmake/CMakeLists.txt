# A user's project. It builds SOURCE, and gets flagtext in the WAY named.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(WAY STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(flagtext URL "${FROM}" SOURCE_SUBDIR src)
  FetchContent_MakeAvailable(flagtext)
elseif(WAY STREQUAL "subdirectory")
  add_subdirectory("${FROM}/src" flagtext)
else()
  find_package(flagtext ${VERSION} EXACT REQUIRED)
  find_package(flagtext 1 REQUIRED)
  add_executable(program-static "${SOURCE}")
  target_link_libraries(program-static flagtext::static)
endif()

add_executable(program "${SOURCE}")
target_link_libraries(program flagtext::flagtext)
