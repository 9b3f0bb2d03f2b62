package devices

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"theke/domain/fault"
	"theke/domain/text"
	"theke/domain/viewer"
	"theke/ent"
	"theke/ent/department"
	"theke/ent/device"
)

const defaultPort = "9100"

var (
	hostName = regexp.MustCompile(`^([A-Za-z0-9_-]+\.)*[A-Za-z0-9_-]*[A-Za-z][A-Za-z0-9_-]*$`)

	errPrinterAddress = fault.Invalidf(
		"Bitte geben Sie IP-Adresse oder Namen des Druckers an, wenn nötig mit Port, etwa 192.168.1.50:9100.")
)

func typeOf(protocol device.Protocol) device.Type {
	switch protocol {
	case device.ProtocolEscpos, device.ProtocolCloudprnt, device.ProtocolServerDirectPrint:
		return device.TypePrint
	}
	return device.TypeNotification
}

func likelyProtocol(kind device.Type, address string) device.Protocol {
	switch {
	case kind != device.TypeNotification:
		return device.ProtocolEscpos
	case address == "":
		return device.ProtocolWebPush
	case strings.Contains(address, "@"):
		return device.ProtocolEmail
	}
	return device.ProtocolSms
}

func valueOr[T any](given graphql.Omittable[*T], fallback T) T {
	value, isSet := given.ValueOK()
	switch {
	case !isSet:
		return fallback
	case value == nil:
		return *new(T)
	}
	return *value
}

// complete fills in type and protocol, tidies the address, and reports what does not go together.
func complete(in *ent.DeviceInput, current *ent.Device) fault.List {
	address := strings.TrimSpace(valueOr(in.Address, current.Address))
	kind := valueOr(in.Type, "")
	protocol := cmp.Or(valueOr(in.Protocol, current.Protocol), likelyProtocol(kind, address))
	kind = cmp.Or(kind, typeOf(protocol))
	in.Type, in.Protocol = graphql.OmittableOf(&kind), graphql.OmittableOf(&protocol)

	var failures fault.List
	if kind != typeOf(protocol) {
		failures.Add("protocol", fault.Invalidf("Dieses Protokoll passt nicht zur Art des Geräts."))
		return failures
	}
	address, err := tidyAddress(protocol, address)
	failures.Add("address", err)
	in.Address = graphql.OmittableOf(&address)
	return failures
}

// tidyAddress is empty for a device that calls by itself.
func tidyAddress(protocol device.Protocol, address string) (string, error) {
	blank := text.NotBlank(address)
	switch protocol {
	case device.ProtocolEscpos:
		tidy, err := printerAddress(address)
		return tidy, cmp.Or(blank, err)
	case device.ProtocolEmail:
		return address, cmp.Or(blank, text.Email(address))
	case device.ProtocolSms:
		tidy, err := text.Phone(address)
		return tidy, cmp.Or(blank, err)
	}
	return "", nil
}

func printerAddress(address string) (string, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, defaultPort
	}
	_, notAnIP := netip.ParseAddr(host)
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 || (notAnIP != nil && !hostName.MatchString(host)) {
		return "", errPrinterAddress
	}
	return net.JoinHostPort(host, port), nil
}

// check adds the rules that span columns to those of a write, so that a form learns of all at once.
func (s *Service) check(ctx context.Context, saved *ent.Device, refusal error, unfit fault.List) error {
	if refusal != nil {
		if refused, isExpected := fault.From(refusal); isExpected && refused[0].Field != "" {
			return append(refused, unfit...)
		}
		return refusal
	}
	isForeign, err := saved.QueryDepartments().Where(department.BranchIDNEQ(saved.BranchID)).
		Exist(viewer.Unrestricted(ctx))
	if isForeign {
		unfit.Add("departmentIds", fault.Invalidf("Die Abteilungen müssen zur Filiale des Geräts gehören."))
	}
	return cmp.Or(err, unfit.Err())
}
