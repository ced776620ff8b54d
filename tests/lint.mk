# The linters, included by checks.mk. Each file is a job of its own: "make tidy/src/parse.c warnings/src/parse.c".
# A header is tidied with the files that include it. refused.cpp holds what must not compile.
PRODUCT_C := $(SOURCES) $(wildcard examples/*.c examples/tools/*/*.c) $(C_RECIPES)
TIDY_C := $(addprefix tidy/,$(PRODUCT_C) $(wildcard tests/*/*.c))
TIDY_CXX := $(addprefix tidy/,$(CXX11_RECIPES) $(CXX17_RECIPES) $(filter-out %/refused.cpp,$(wildcard tests/cpp/*.cpp)))
WARNINGS := $(addprefix warnings/,$(PRODUCT_C))
.PHONY: lint lint-format lint-links lint-stages lint-plain $(TIDY_C) $(TIDY_CXX) $(WARNINGS)

lint: lint-format lint-links lint-stages lint-plain $(WARNINGS) $(TIDY_CXX) $(TIDY_C)

lint-format:
	find include src examples tests -name '*.[ch]' -o -name '*.[ch]pp' | xargs clang-format --dry-run -Werror

lint-links:
	sh tests/links.sh

lint-stages: $(OBJECTS)
	nm -A -P -g $^ | awk -f tests/stages.awk src/README.md -

lint-plain:
	clang-tidy --quiet src/fast.c -- $(TIDY_FLAGS) -std=c11 -Iinclude -DFLAGTEXT_NO_SIMD

$(TIDY_C): tidy/%: have-check
	clang-tidy --quiet $* -- $(TIDY_FLAGS) -std=c11 -Iinclude $(POSIX) $(CHECK_CFLAGS)

$(TIDY_CXX): tidy/%: have-check
	clang-tidy --quiet $* -- $(TIDY_FLAGS) -std=$(if $(filter $*,$(CXX11_RECIPES)),c++11,c++17) -Iinclude $(CHECK_CFLAGS)

# Some of gcc's warnings come from its optimiser, and none of clang's.
$(WARNINGS): warnings/%:
	for switch in '' $(if $(filter src/%,$*),-DFLAGTEXT_NO_SIMD -DFLAGTEXT_NO_FAST); do \
		gcc -std=c11 -Iinclude $$switch $(STRICT) -O2 -S $* -o /dev/null && \
		clang -std=c11 -Iinclude $$switch $(STRICT) -fsyntax-only $* || exit; done
