# Installs the packages in $1 without starting their services; those in $2 stay off at boot too.
# The tests start servers of their own.
set -eu
export DEBIAN_FRONTEND=noninteractive

policy=/usr/sbin/policy-rc.d
if [ ! -e $policy ]; then
    trap 'rm -f $policy' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' >$policy
    chmod 755 $policy
fi

apt-get install -q --yes --no-install-recommends -o DPkg::Lock::Timeout=300 $1

for service in $2; do
    update-rc.d "$service" disable || echo "The $service service may start at the next boot." >&2
done
