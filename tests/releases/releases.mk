# Earlier releases' own tests on today's library, included by checks.mk. Add each release here once it is made.
COMMIT_1.0.0 := 66cd0da
COMMIT_1.1.0 := fe1ba5f
COMPAT_CHECKS := $(addprefix check-compat-,1.0.0 1.1.0)
.PHONY: check-compat $(COMPAT_CHECKS)

check-compat: $(COMPAT_CHECKS)
$(COMPAT_CHECKS): check-compat-%: $(BUILD)/$(LINK_NAME) have-check
	@CC=$(call quote,$(CC) $(CFLAGS) -O0 $(LDFLAGS)) CXX=$(call quote,$(CXX) $(CXXFLAGS) -O0 $(LDFLAGS)) \
		bash tests/releases/run.sh $* $(COMMIT_$*) $(BUILD) $(CHECK_CFLAGS) $(CHECK_LIBS)
