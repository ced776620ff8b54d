# The targets that check the library, included by the Makefile. README.md beside this file lists them.
.PHONY: setup have-check check test test-unit test-examples test-readme test-recipes check-amalgamation \
	check-robust check-install check-cross interop fuzz coverage lint bench

PKG_CONFIG ?= pkg-config
UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_HEADERS := $(wildcard tests/unit/*.h)
UNIT_HELPERS := $(wildcard $(addprefix tests/unit/,rules*.c random*.c model*.c))
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/%.o)
C_RECIPES := $(wildcard examples/*/*.c)
CXX_RECIPES := $(wildcard examples/*/*.cpp)
POSIX := -D_DEFAULT_SOURCE
STRICT := -Wall -Wextra -Wpedantic -Wconversion -Werror

# The shell looks these up, not make, so that they are read after `setup` has run.
CHECK_CFLAGS := $$($(PKG_CONFIG) --cflags check)
CHECK_LIBS := $$($(PKG_CONFIG) --libs check)

# C++ is built by CC's own sibling and with its flags, so that both bring the same sanitizer libraries.
ifeq ($(origin CXX),default)
CXX = $(shell echo $(call quote,$(CC)) | \
	sed -E 's,clang([^/]*)$$,clang++\1,; s,gcc([^/]*)$$,g++\1,; s,(^|[ /])cc( |$$),\1c++\2,')
endif
CXXFLAGS ?= $(filter-out -W% -std=%,$(CFLAGS))

setup:
	@sh tests/setup.sh '$(PKG_CONFIG)'

have-check: $(filter setup,$(MAKECMDGOALS))
	@command -v $(PKG_CONFIG) >/dev/null || { echo 'The tests need pkg-config and Check: run "make setup".' >&2; exit 1; }
	@$(PKG_CONFIG) --exists check || { echo 'The tests need the Check library: run "make setup".' >&2; exit 1; }

$(BUILD)/tests/unit/%.o: tests/unit/%.c $(UNIT_HEADERS) $(HEADERS) $(PRIVATE_HEADERS) $(RECORD) | have-check
	@mkdir -p $(@D)
	$(COMPILE) $(CHECK_CFLAGS) -c $< -o $@

$(BUILD)/tests/unit/run: $(UNIT_OBJECTS) $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CHECK_LIBS) -o $@

check: test
test: test-unit test-examples test-readme test-recipes

test-unit: $(BUILD)/tests/unit/run
	$<

test-examples: $(EXAMPLES)
	@sh tests/examples/run.sh $(BUILD)/examples

test-readme: $(LIBRARY)
	@sh tests/readme.sh $(BUILD)/tests/readme $(LIBRARY) $(COMPILE) $(LDFLAGS)

test-recipes: $(LIBRARY)
	@sh tests/prints.sh $(BUILD)/tests/recipes '$(C_RECIPES)' $(LIBRARY) $(COMPILE) $(LDFLAGS)
	@if echo '#include <string>' | $(CXX) -x c++ -E - >/dev/null 2>&1; then \
		sh tests/prints.sh $(BUILD)/tests/recipes-c++ '$(CXX_RECIPES)' $(LIBRARY) \
			$(CXX) -std=c++11 -Iinclude $(CPPFLAGS) $(CXXFLAGS) $(LDFLAGS); \
	else echo 'recipes-c++: skipped, since there is no C++ compiler'; fi

# The suites reach the single header under the usual names, and one of them calls internal functions.
check-amalgamation: amalgamation have-check
	mkdir -p $(BUILD)/tests/single/flagtext
	for name in $(notdir $(HEADERS)); do cp $(AMALGAMATION)/flagtext.h $(BUILD)/tests/single/flagtext/$$name; done
	$(CC) -std=c11 -I$(BUILD)/tests/single -DFLAGTEXT_INTERNAL= $(CPPFLAGS) $(CFLAGS) $(CHECK_CFLAGS) $(LDFLAGS) \
		$(UNIT_SOURCES) $(AMALGAMATION)/flagtext.c $(CHECK_LIBS) -o $(BUILD)/tests/single/run
	$(BUILD)/tests/single/run

$(BUILD)/tests/robust: $(wildcard tests/robust/*.c) $(UNIT_HELPERS) $(UNIT_HEADERS) $(LIBRARY) | have-check
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) $(CHECK_CFLAGS) -pthread $(LDFLAGS) $(filter-out %.h,$^) $(CHECK_LIBS) \
		-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free -o $@

$(BUILD)/tests/locales/tr_TR.ISO-8859-9: | $(BUILD)/.
	@mkdir -p $(@D)
	localedef -i tr_TR -f ISO-8859-9 $@

check-robust: $(BUILD)/tests/robust $(BUILD)/tests/locales/tr_TR.ISO-8859-9
	LOCPATH=$(BUILD)/tests/locales $<

INSTALL_CHECKS := $(patsubst tests/install/%.sh,check-install-%,$(filter-out %/common.sh,$(wildcard tests/install/*.sh)))
.PHONY: $(INSTALL_CHECKS)
check-install: $(INSTALL_CHECKS)
$(INSTALL_CHECKS): check-install-%:
	@bash tests/install/$*.sh $(VERSION)

check-cross: | $(BUILD)/.
	sh tests/cross/run.sh $(BUILD)/tests/cross

$(BUILD)/tests/interop/%: tests/interop/%.c $(wildcard tests/interop/*.h) $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) $(POSIX) $(LDFLAGS) $< $(LIBRARY) -o $@

interop: $(BUILD)/examples/mail-flags $(patsubst %.c,$(BUILD)/%,$(wildcard tests/interop/*.c))
	for script in tests/interop/*.sh; do bash $$script $< $(BUILD)/tests/interop || exit; done

# ---- Fuzzing. "text-plain" is the text target without SIMD.
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c))) text-plain
FUZZ_FLAGS ?= -max_total_time=60

$(FUZZERS:%=$(BUILD)/tests/fuzz/%): $(wildcard tests/fuzz/*) $(UNIT_HELPERS) $(UNIT_HEADERS) $(SOURCES) \
		$(PRIVATE_HEADERS) $(HEADERS) | $(BUILD)/.
	@mkdir -p $@.corpus
	clang -std=c11 -Iinclude -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		$(if $(filter %-plain,$@),-DFLAGTEXT_NO_SIMD) tests/fuzz/$(@F:-plain=).c $(UNIT_HELPERS) $(SOURCES) -o $@

.PHONY: $(FUZZERS:%=fuzz-%)
fuzz: $(FUZZERS:%=fuzz-%)
$(FUZZERS:%=fuzz-%): fuzz-%: $(BUILD)/tests/fuzz/%
	$< -max_len=400 -len_control=20 -artifact_prefix=$<- $(FUZZ_FLAGS) $<.corpus 2>$<.log || { tail -n 50 $<.log; exit 1; }
	@echo "$@: $$(tail -n 1 $<.log)"

coverage: | $(BUILD)/.
	rm -f $(BUILD)/coverage/src/*.gcda
	$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O0 --coverage -fprofile-update=atomic' test-unit check-robust
	gcov --no-output --relative-only -o $(BUILD)/coverage/src $(SOURCES) | awk -v least=99 -f tests/coverage.awk

# The headers that only generated benchmark peers include cannot be tidied alone.
C_FILES := $(wildcard src/*.c examples/*.c examples/tools/*/*.c tests/*/*.c) $(C_RECIPES)
lint: have-check
	clang-format --dry-run -Werror $(C_FILES) $(CXX_RECIPES) \
		$(wildcard include/*/*.h src/*.h examples/tools/*/*.h tests/*/*.h tests/*/*.cpp)
	for cc in gcc clang; do \
		printf '%s\n' $(foreach file,$(SOURCES),$(file) '$(file) -DFLAGTEXT_NO_SIMD' '$(file) -DFLAGTEXT_NO_FAST') \
			$(wildcard examples/*.c examples/tools/*/*.c) $(C_RECIPES) | \
			xargs -P 2 -L 1 $$cc -std=c11 -Iinclude -O2 $(STRICT) -S -o /dev/null || exit; done
	printf '%s\n' $(C_FILES) | xargs -P 2 -I FILE clang-tidy --quiet FILE -- -std=c11 -Iinclude $(POSIX) $(CHECK_CFLAGS)
	clang-tidy --quiet src/fast.c -- -std=c11 -Iinclude -DFLAGTEXT_NO_SIMD
	$(if $(CXX_RECIPES),clang-tidy --quiet $(CXX_RECIPES) -- -std=c++11 -Iinclude)

include $(wildcard tests/*/*.mk)
