# The fuzzers, included by checks.mk. "text-plain" is the text target without SIMD.
FUZZERS := $(basename $(notdir $(wildcard tests/fuzz/*.c))) text-plain
FUZZ_FLAGS ?= -max_total_time=60
FUZZ_PROGRAMS := $(FUZZERS:%=$(BUILD)/tests/fuzz/%)
.PHONY: fuzz $(FUZZERS:%=fuzz-%)

$(filter %-plain,$(FUZZ_PROGRAMS)): | objects-fuzz-plain
$(filter-out %-plain,$(FUZZ_PROGRAMS)): | objects-fuzz
$(FUZZ_PROGRAMS): $(wildcard tests/fuzz/*) $(UNIT_HELPERS) $(UNIT_HEADERS) $(SOURCES) $(PRIVATE_HEADERS) $(HEADERS) $(RECORD)
	@mkdir -p $@.corpus
	clang -std=c11 -Iinclude $(SANITIZE) -fsanitize=fuzzer tests/fuzz/$(@F:-plain=).c \
		$(addprefix $(BUILD)/$(if $(filter %-plain,$@),fuzz-plain,fuzz)/,$(UNIT_HELPERS:.c=.o) libflagtext.a) -o $@

fuzz: $(FUZZERS:%=fuzz-%)
$(FUZZERS:%=fuzz-%): fuzz-%: $(BUILD)/tests/fuzz/%
	$< -max_len=400 -len_control=20 -artifact_prefix=$<- $(FUZZ_FLAGS) $<.corpus 2>$<.log || { tail -n 50 $<.log; exit 1; }
	@echo "$@: $$(tail -n 1 $<.log)"
