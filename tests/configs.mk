# The other configurations of the library, and the targets that run everything. Included by checks.mk.
# Each configuration is built once, in a folder of its name, and whatever needs it waits for objects-NAME.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
CONFIG_plain = CPPFLAGS=$(call quote,$(CPPFLAGS) -DFLAGTEXT_NO_SIMD)
CONFIG_no-fast = CPPFLAGS=$(call quote,$(CPPFLAGS) -DFLAGTEXT_NO_FAST)
CONFIG_sanitize = CFLAGS='$(SANITIZE)'
CONFIG_threads = CFLAGS='-O1 -g1 -fsanitize=thread' CK_RUN_CASE=threads
CONFIG_fuzz = CC=clang CFLAGS='$(SANITIZE)' LIBRARY_FLAGS=-fsanitize=fuzzer-no-link
CONFIG_fuzz-plain = $(CONFIG_fuzz) $(CONFIG_plain)
# At -O0, check-robust also meets the largest stack frames. Atomic counters would take four times as long.
CONFIG_coverage = CC=gcc CFLAGS='-O0 --coverage'
config = BUILD=$(BUILD)/$(1) TURKISH=$(TURKISH) $(CONFIG_$(1))

# Only the library guides a fuzzer: tracing the model too would slow it several times.
LIBRARY_FLAGS =
ifdef LIBRARY_FLAGS
$(OBJECTS): COMPILE += $(LIBRARY_FLAGS)
endif

CONFIGS := sanitize fuzz-plain plain no-fast threads fuzz
.PHONY: objects $(CONFIGS:%=objects-%) $(CONFIGS:%=check-in-%) coverage check-all check-release

objects: $(LIBRARY) $(HELPER_OBJECTS)
$(CONFIGS:%=objects-%): objects-%: | $(BUILD)/.
	$(MAKE) $(call config,$*) objects

# The tools and the samples are the same code in each. Only check-robust starts threads, and tracing makes it slow.
SUITES_sanitize := test check-robust
SUITES_threads := check-robust
SUITES_fuzz-plain := test-unit
$(CONFIGS:%=check-in-%): check-in-%: objects-% $(TURKISH) | have-check
	$(MAKE) $(call config,$*) $(or $(SUITES_$*),test-unit check-robust)

coverage: $(TURKISH)
	rm -f $(BUILD)/coverage/src/*.gcda
	$(MAKE) $(call config,coverage) test-unit check-robust
	gcov --no-output --relative-only -o $(BUILD)/coverage/src $(SOURCES) | awk -v least=99 -f tests/coverage.awk

# CI runs this after "make setup test". The longest jobs come first, so that every core is busy to the end.
# A short, seeded run shows that each fuzzer still works. The analyser gets a seventh of its usual budget.
check-all: FUZZ_FLAGS = -seed=1 -runs=20000
check-all: TIDY_FLAGS = -Xclang -analyzer-config -Xclang max-nodes=30000
check-all: check-cpp check-bench $(patsubst %,check-in-%,$(filter-out fuzz,$(CONFIGS))) coverage fuzz interop \
	check-install check-amalgamation check-robust check-no-memory test all demo lint

# The benchmark comes last and alone, so that its figures can be read.
check-release: test
	$(MAKE) check-all
	$(MAKE) lint check-cpp-all check-cross check-in-fuzz fuzz FUZZ_FLAGS=-max_total_time=300
	$(MAKE) bench
