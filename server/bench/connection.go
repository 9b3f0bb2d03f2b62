package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"

	"theke/server/rig"
)

// connection is a keep-alive HTTP connection that takes as little as it can of the cores it shares
// with the server.
type connection struct {
	net.Conn

	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
}

func dial(ctx context.Context, address string) (*connection, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	return &connection{Conn: socket, reader: bufio.NewReader(socket)}, nil
}

// post sends a GraphQL request. Headers are whole lines. The answer's body is valid until the next one.
func (c *connection) post(headers string, body []byte) (rig.Answer, error) {
	c.request = fmt.Appendf(c.request[:0],
		"POST /graphql HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\nContent-Length: %d\r\n%s\r\n%s",
		len(body), headers, body)
	if _, err := c.Write(c.request); err != nil {
		return rig.Answer{}, err
	}
	response, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return rig.Answer{}, err
	}
	defer response.Body.Close()
	c.body.Reset()
	_, err = c.body.ReadFrom(response.Body)
	return rig.Answer{Status: response.StatusCode, Header: response.Header, Body: c.body.Bytes()}, err
}
