# The checks of flagtext.hpp. A job is named KIND-COMPILER-STANDARD, and for the unit tests a build follows, so
# that "make check-cpp-unit-clang-20-asan" runs just one. check-cpp covers each value, and check-cpp-all each mix.
# Newer compilers are stricter about enums, so run a release with those too: CPP_CXX_clang=clang++-23.
.PHONY: check-cpp check-cpp-all

CPP_BUILD_optimised := -O2 -fstrict-enums
CPP_BUILD_bare := -fno-exceptions -fno-rtti
CPP_BUILD_asan := -g -fsanitize=address,undefined -fno-sanitize-recover=all
CPP_BUILD_tsan := -g -fsanitize=thread
CPP_CC_gcc := gcc
CPP_CXX_gcc := g++
CPP_CC_clang := clang
CPP_CXX_clang := clang++

CPP_MIXES := $(foreach compiler,gcc clang,$(addprefix $(compiler)-,17 20 23))
CPP_UNITS := $(foreach build,optimised bare asan tsan,$(CPP_MIXES:%=check-cpp-unit-%-$(build)))
CPP_JOBS := $(CPP_UNITS) $(foreach kind,refused random vulkan,$(CPP_MIXES:%=check-cpp-$(kind)-%))
.PHONY: $(CPP_JOBS)

check-cpp: $(addprefix check-cpp-,unit-gcc-23-optimised unit-gcc-17-bare unit-clang-17-tsan unit-clang-20-asan \
	unit-clang-23-bare refused-gcc-17 random-gcc-20 vulkan-clang-17)
check-cpp-all: $(CPP_JOBS)

cpp_part = $(word $(1),$(subst -, ,$*))
# Clang 14 knows C++23 only as 2b.
CPP_COMPILE = $(CPP_CXX_$(call cpp_part,1)) -std=c++$(subst 23,2b,$(call cpp_part,2)) $(CPP_BUILD_$(call cpp_part,3)) \
	-Iinclude $(STRICT) -Wshadow -Wsign-conversion
CPP_OUT = $(BUILD)/tests/cpp/$(@:check-cpp-%=%)

# Each job builds the C library for itself, so that its sanitizer sees both sides.
define cpp_library
@mkdir -p $(CPP_OUT)
$(CPP_CC_$(call cpp_part,1)) -std=c11 $(filter -g -fsanitize% -fno-sanitize%,$(CPP_COMPILE)) \
	-c $(AMALGAMATION)/flagtext.c -o $(CPP_OUT)/flagtext.o
endef

$(CPP_UNITS): check-cpp-unit-%: amalgamation have-check
	$(cpp_library)
	$(CPP_COMPILE) $(CHECK_CFLAGS) -pthread tests/cpp/main.cpp $(wildcard tests/cpp/test_*.cpp) \
		$(CPP_OUT)/flagtext.o $(CHECK_LIBS) -o $(CPP_OUT)/run
	$(CPP_OUT)/run

$(CPP_MIXES:%=check-cpp-refused-%): check-cpp-refused-%:
	@sh tests/cpp/refused.sh $(CPP_COMPILE)

$(CPP_MIXES:%=check-cpp-random-%): check-cpp-random-%: amalgamation
	$(cpp_library)
	@sh tests/cpp/random.sh $(CPP_OUT) $(CPP_OUT)/flagtext.o $(CPP_COMPILE)

# This one sees only the amalgamation's folder, as a program that copied it does.
$(CPP_MIXES:%=check-cpp-vulkan-%): check-cpp-vulkan-%: amalgamation
	$(cpp_library)
	awk -f tests/cpp/vulkan.awk "$$($(PKG_CONFIG) --variable=includedir vulkan)/vulkan/vulkan_core.h" \
		>$(CPP_OUT)/names.cpp
	@sh tests/prints.sh $(CPP_OUT) $(CPP_OUT)/names.cpp $(CPP_OUT)/flagtext.o \
		$(CPP_COMPILE:-Iinclude=-I$(AMALGAMATION))
